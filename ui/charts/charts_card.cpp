#include "ui/charts/charts_card.h"

#include "ui/charts/chart_pane.h"
#include "ui/charts/marker_fields.h"
#include "ui/widgets/button.h"
#include "ui/widgets/refresh.h"

#include <QBoxLayout>
#include <QMenu>

namespace kinetape {

ChartsCard::ChartsCard(Session& session, const Commands& commands)
{
    const Pixels px(font());
    setMinimumWidth(px.whole(312));
    auto* sheet = new QWidget;
    auto* panes = new QVBoxLayout(sheet);
    panes->setContentsMargins({});
    panes->setSpacing(px.whole(8));
    auto* window = new TimeWindow(session, this);
    const auto add = [&](Measure measure, std::optional<Option> option) {
        panes->addWidget(new ChartPane(session, *window, measure, option), 1);
    };
    add(Measure::Position, Option::PositionChart);
    add(Measure::Velocity, std::nullopt);
    add(Measure::Acceleration, Option::AccelerationChart);
    add(Measure::TotalEnergy, Option::EnergyChart);

    auto* markers = new MarkerFields(session.document);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(px.whole(padding), px.whole(12), px.whole(10), px.whole(8));
    layout->setSpacing(px.whole(2));
    layout->addWidget(scrolling(sheet), 1);
    layout->addLayout(makeFooter(commands));
    layout->addWidget(markers);

    const auto reflect = [markers, &session] {
        markers->setVisible(session.has(Option::Chord) || session.has(Option::Area));
    };
    connect(&session.document, &Document::edited, markers, reflect);
    reflect();
}

QLayout* ChartsCard::makeFooter(const Commands& commands)
{
    auto* menu = new QMenu(this);
    menu->addActions({commands.toggle(Option::PositionChart), commands.toggle(Option::AccelerationChart),
                      commands.toggle(Option::EnergyChart)});
    menu->addSeparator();
    menu->addActions(
        {commands.toggle(Option::Speed), commands.toggle(Option::Displacement), commands.toggle(Option::Distance)});
    menu->addSeparator();
    menu->addActions({commands.toggle(Option::Tangent), commands.toggle(Option::Chord), commands.toggle(Option::Area)});
    auto* more = new Button(Button::Look::Chip);
    more->setMenu(menu);

    QLabel* axisTitle = plainLabel(QPalette::PlaceholderText, 12.0 / 13);
    axisTitle->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    keepFresh(this, [more, axisTitle] {
        more->setLabel(tr("Show"));
        axisTitle->setText(tr("Time (s)"));
    });

    auto* footer = new QGridLayout;
    footer->addWidget(axisTitle, 0, 0);
    footer->addWidget(more, 0, 0, Qt::AlignRight);
    axisTitle->setContentsMargins(Pixels(font()).whole(30), 0, 0, 0);
    return footer;
}

} // namespace kinetape
