#include "ui/charts/chart_pane.h"

#include "ui/widgets/card.h"
#include "ui/widgets/refresh.h"

#include <QBoxLayout>

namespace kinetape {
namespace {

/// Each curve has a pattern as well as a colour.
QPen penFor(Quantity quantity, const Run& run, const Theme& theme, Pixels px)
{
    QPen pen(theme.lineOf(quantity.axis), px(2.2), Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    if (!quantity.isComponent()) {
        const bool isDisplacement = quantity.measure == Measure::Displacement;
        pen.setColor(quantity.measure == Measure::Speed ? theme.velocity : isDisplacement ? theme.ink : theme.muted);
        pen.setDashPattern(isDisplacement ? QList<qreal>{5, 1.5, 1, 1.5} : QList<qreal>{1, 1.3});
    } else if (quantity.axis == Axis::X && run.axes.size() > 1) {
        pen.setDashPattern({3, 1.6});
    }
    return pen;
}

} // namespace

ChartPane::ChartPane(Session& session, TimeWindow& window, Measure measure)
    : m_session(session), m_measure(measure), m_title(plainLabel(QPalette::WindowText, 1, QFont::DemiBold)),
      m_key(new ReadoutRow(12.0 / 13, Qt::AlignRight)), m_view(new ChartView(session, window))
{
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title);
    heading->addWidget(m_key, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(m_view, 1);

    connect(&session.document, &Document::runsChanged, this, &ChartPane::reflect);
    connect(&session.playback, &Playback::timeChanged, this, [this] { m_key->display(m_session.now()); });
    keepFresh(this, [this] { reflect(); });
}

QString ChartPane::title() const
{
    switch (m_measure) {
    case Measure::Position: return tr("Position (m)");
    case Measure::Velocity: return tr("Velocity (m/s)");
    default: return tr("Acceleration (m/s²)");
    }
}

std::vector<Quantity> ChartPane::quantitiesOf(const Run& run) const
{
    std::vector<Quantity> quantities;
    for (const Axis axis : run.axes)
        quantities.push_back({m_measure, axis});
    if (m_measure == Measure::Position && m_session.has(Option::Displacement))
        quantities.push_back({Measure::Displacement});
    if (m_measure == Measure::Position && m_session.has(Option::Distance))
        quantities.push_back({Measure::Distance});
    if (m_measure == Measure::Velocity && m_session.has(Option::Speed))
        quantities.push_back({Measure::Speed});
    return quantities;
}

void ChartPane::reflect()
{
    const Theme& theme = Theme::of(palette());
    const SharedRun& first = m_session.document.runs().front().run;
    m_title->setText(title());
    m_view->setAccessibleName(tr("Chart: %1").arg(title()));

    std::vector<Curve> curves;
    std::vector<Readout> key;
    for (const ShownRun& shown : m_session.document.runs()) {
        for (const Quantity quantity : quantitiesOf(*shown.run)) {
            const QPen pen = penFor(quantity, *shown.run, theme, Pixels(font()));
            curves.push_back({shown.run, quantity, pen});
            if (shown.run == first)
                key.push_back({quantity,
                               Words::symbolOf(quantity, *first),
                               {},
                               quantity.isComponent() ? theme.textOf(quantity.axis) : pen.color(),
                               pen});
        }
    }
    // Dashes go on top, so that both show where two curves coincide.
    std::ranges::stable_partition(curves, [](const Curve& curve) { return curve.pen.style() == Qt::SolidLine; });
    m_view->setCurves(std::move(curves));
    m_key->setReadouts(first, key);
    m_key->display(m_session.now());
}

} // namespace kinetape
