#include "ui/motion/charts/chart_pane.h"

#include "core/analysis/graph_tools.h"
#include "ui/motion/charts/curves.h"
#include "ui/motion/charts/tool_notes.h"
#include "ui/widgets/card.h"
#include "ui/widgets/refresh.h"

#include <QBoxLayout>

namespace kinetape {

ChartPane::ChartPane(Session& session, Measure measure, std::function<bool(Measure)> wanted)
    : m_session(session), m_measure(measure), m_wanted(std::move(wanted)),
      m_title(plainLabel(QPalette::WindowText, 1, QFont::DemiBold)), m_key(new ReadoutRow(12.0 / 13, Qt::AlignRight)),
      m_view(new ChartView(session, measure)), m_slopes(new ReadoutRow(12.0 / 13)), m_notes(richLabel(12.0 / 13))
{
    m_slopes->setObjectName("slopes");
    auto* heading = new QHBoxLayout;
    heading->setSpacing(Pixels(font()).whole(8));
    heading->addWidget(m_title, 0, Qt::AlignTop);
    heading->addWidget(m_key, 1);
    m_title->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_title->setMinimumHeight(m_key->sizeHint().height());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_slopes);
    layout->addWidget(m_notes);
    m_notes->setAlignment(Qt::AlignTop);

    connect(&session.document, &Document::runsChanged, this, &ChartPane::refresh);
    connect(&session.playback, &Playback::timeChanged, this, &ChartPane::display);
    connect(&session.playback, &Playback::timeChangedThrottled, this,
            [this] { // what has been played is no longer hidden
                m_notes->setText(ToolNotes::of(m_measure, m_session, Theme::of(palette())));
            });
    onLanguageOrStyleChange(this, [this] { refresh(); });
}

QString ChartPane::nameOf(Measure chart)
{
    switch (chart) {
    case Measure::Position: return tr("Position Chart");
    case Measure::Velocity: return tr("Velocity Chart");
    case Measure::Acceleration: return tr("Acceleration Chart");
    default: return tr("Energy Chart");
    }
}

QString ChartPane::title() const
{
    const std::optional<double> mass = m_session.disclosure().mass();
    switch (m_measure) {
    case Measure::Position: return tr("Position (m)");
    case Measure::Velocity: return tr("Velocity (m/s)");
    case Measure::Acceleration: return tr("Acceleration (m/s²)");
    default:
        return tr("Energy (J) of %1 kg").arg(mass ? formatNumber(*mass, Digits::significant(4, *mass)) : hiddenMark);
    }
}

void ChartPane::refresh()
{
    const Disclosure& disclosure = m_session.disclosure();
    const bool wanted = m_wanted(m_measure);
    if (!wanted || parentWidget()) // without a parent, showing it would open a window
        setVisible(wanted);
    const Theme& theme = Theme::of(palette());
    m_title->setText(title());
    m_view->setAccessibleName(tr("Chart: %1").arg(title()));

    std::vector<Curve> curves = wanted ? curvesFor(m_measure, disclosure, theme, Pixels(font())) : std::vector<Curve>();
    std::vector<Readout> key;
    std::vector<Readout> slopes;
    for (const auto& [owner, quantity, pen, isMain, label] : curves) {
        if (!isMain)
            continue;
        const QColor colour = theme.textBeside(pen.color());
        key.push_back({disclosure.formatOf(quantity), {}, colour, pen});
        if (m_session.has(Option::Tangent) && ToolNotes::hasSlope(quantity.measure)) {
            QuantityFormat slope = disclosure.formatOf(rateOf(quantity));
            slope.symbol = key.back().format.symbol;
            slope.symbol.word = u' ' + tr("slope");
            slopes.push_back({slope, withUnit({}, slope.quantity.unit()), colour});
        }
    }
    m_key->setReadouts(key);
    m_key->setVisible(!key.empty());
    m_slopes->setReadouts(slopes);
    m_slopes->setVisible(!slopes.empty());
    m_notes->setText(ToolNotes::of(m_measure, m_session, theme));
    m_notes->setVisible(!m_notes->text().isEmpty());
    m_view->setVisible(disclosure.shows(m_measure));
    setSizePolicy(QSizePolicy::Preferred, m_view->isHidden() ? QSizePolicy::Maximum : QSizePolicy::Preferred);
    m_view->setMinimumHeight(Pixels(font()).whole(slopes.empty() && m_notes->isHidden() ? 56 : 116));
    display();

    // The main run goes on top, and its dashes above its solid lines, so that both show where they coincide.
    std::ranges::stable_sort(
        curves, {}, [](const Curve& curve) { return std::pair(curve.isMain, curve.pen.style() != Qt::SolidLine); });
    m_view->setCurves(std::move(curves));
}

void ChartPane::display()
{
    const auto valueOf = [now = m_session.now()](Quantity quantity) { return now.valueOf(quantity); };
    m_key->display(valueOf);
    m_slopes->display(valueOf);
}

} // namespace kinetape
