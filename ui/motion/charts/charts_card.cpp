#include "ui/motion/charts/charts_card.h"

#include "ui/motion/charts/chart_pane.h"
#include "ui/motion/charts/marker_fields.h"
#include "ui/widgets/button.h"
#include "ui/widgets/refresh.h"

#include <QBoxLayout>
#include <QMenu>

namespace kinetape {

ChartsCard::ChartsCard(Session& session, const Commands* commands, const std::function<bool(Measure)>& wanted)
{
    const Pixels px(font());
    setMinimumWidth(px.whole(commands ? 312 : 230));
    auto* content = new QWidget;
    auto* panes = new QVBoxLayout(content);
    panes->setContentsMargins({});
    panes->setSpacing(px.whole(8));
    for (const Measure chart : chartedMeasures)
        panes->addWidget(new ChartPane(session, chart, wanted), 1);

    QLabel* axisTitle = plainLabel(QPalette::PlaceholderText, 12.0 / 13);
    axisTitle->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    axisTitle->setContentsMargins(px.whole(30), 0, 0, 0);
    onLanguageOrStyleChange(axisTitle, [axisTitle] { axisTitle->setText(tr("Time (s)")); });
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(px.whole(padding), px.whole(12), px.whole(10), px.whole(8));
    layout->setSpacing(px.whole(2));
    layout->addWidget(scrolling(content), 0, 0);
    layout->addWidget(axisTitle, 1, 0);
    layout->setRowStretch(0, 1);
    if (!commands)
        return;

    auto* markers = new MarkerFields(session.document);
    layout->addWidget(makeShowButton(*commands), 1, 0, Qt::AlignRight);
    layout->addWidget(markers, 2, 0);
    const auto refresh = [markers, &session] {
        markers->setVisible(session.has(Option::Chord) || session.has(Option::Area)
                            || session.disclosure().isMeasured());
    };
    connect(&session.document, &Document::runsChanged, markers, refresh);
    refresh();
}

QWidget* ChartsCard::makeShowButton(const Commands& commands)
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
    onLanguageOrStyleChange(more, [more] { more->setLabel(tr("Show")); });
    return more;
}

} // namespace kinetape
