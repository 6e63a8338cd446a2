#include "ui/charts/charts_card.h"

#include "ui/charts/chart_pane.h"
#include "ui/widgets/button.h"
#include "ui/widgets/refresh.h"

#include <QBoxLayout>
#include <QMenu>

namespace kinetape {

ChartsCard::ChartsCard(Session& session, const Commands& commands)
{
    const Pixels px(font());
    setMinimumWidth(px.whole(312));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(px.whole(padding), px.whole(12), px.whole(10), px.whole(8));
    layout->setSpacing(px.whole(8));

    auto* window = new TimeWindow(session, this);
    const auto add = [&](Measure measure, std::optional<Option> option) {
        auto* pane = new ChartPane(session, *window, measure);
        pane->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        layout->addWidget(pane, 1);
        const auto reflect = [pane, &session, option] { pane->setHidden(option && !session.has(*option)); };
        connect(&session.document, &Document::edited, pane, reflect);
        reflect();
    };
    add(Measure::Position, Option::PositionChart);
    add(Measure::Velocity, std::nullopt);
    add(Measure::Acceleration, Option::AccelerationChart);
    layout->addSpacing(px.whole(-8));
    layout->addLayout(makeFooter(commands));
}

QLayout* ChartsCard::makeFooter(const Commands& commands)
{
    auto* menu = new QMenu(this);
    menu->addActions({commands.toggle(Option::PositionChart), commands.toggle(Option::AccelerationChart)});
    menu->addSeparator();
    menu->addActions(
        {commands.toggle(Option::Speed), commands.toggle(Option::Displacement), commands.toggle(Option::Distance)});
    auto* more = new Button(Button::Look::Chip);
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);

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
