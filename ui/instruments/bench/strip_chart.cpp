#include "ui/instruments/bench/strip_chart.h"

#include "ui/look/shapes.h"
#include "ui/widgets/refresh.h"

#include <QMouseEvent>

namespace kinetape {

StripChart::StripChart(Bench& bench) : m_bench(bench)
{
    setMouseTracking(true);
    setMinimumSize(Pixels(font()).whole(220), Pixels(font()).whole(130));
    connect(&bench, &Bench::changed, this, &StripChart::arrange);
    connect(&bench, &Bench::highlightChanged, this, qOverload<>(&QWidget::update));
    onLanguageOrStyleChange(this, [this] {
        setAccessibleName(tr("Strips of tape, side by side"));
        arrange();
    });
}

void StripChart::arrange()
{
    const TapeAnalysis& analysis = m_bench.analysis();
    Range lengths;
    for (std::size_t gap = 1; gap <= analysis.gaps(); ++gap)
        lengths.include(analysis.gap(gap).value_or(0) * m_bench.unit().perMetre * 1.08);
    m_axes = Axes(size(), font(), Theme::of(palette()));
    m_axes.area.adjust(0, m_axes.px(18), m_axes.px(-34), 0);
    const double total = analysis.timeAt(std::max<std::size_t>(1, analysis.gaps()));
    m_axes.times = {{0, total}, roundUp125(std::max(analysis.interval, total / m_axes.timeIntervals()))};
    m_axes.values = roundAxis(lengths, m_axes.valueIntervals());
    update();
}

QRectF StripChart::stripOf(std::size_t gap) const
{
    const TapeAnalysis& analysis = m_bench.analysis();
    const double top = analysis.gap(gap).value_or(0) * m_bench.unit().perMetre;
    return {m_axes.pointOf({analysis.timeAt(gap - 1), top}), m_axes.pointOf({analysis.timeAt(gap), 0})};
}

void StripChart::paintEvent(QPaintEvent* /*event*/)
{
    if (m_bench.analysis().gaps() == 0)
        return;
    QPainter painter(this);
    m_axes.drawAxes(painter);
    painter.setPen(m_axes.theme->muted);
    drawLabel(painter, tr("length (%1)").arg(m_bench.unit().symbol), {0, 0}, Qt::AlignLeft | Qt::AlignTop);
    drawLabel(painter, tr("t (s)"), QPointF(width(), m_axes.area.bottom() + m_axes.px(6)),
              Qt::AlignRight | Qt::AlignTop);
    for (std::size_t gap = 1; gap <= m_bench.analysis().gaps(); ++gap)
        drawStrip(painter, gap);
    if (m_bench.isRevealed())
        drawVelocities(painter);
}

void StripChart::drawStrip(QPainter& painter, std::size_t gap) const
{
    const Theme& theme = *m_axes.theme;
    const Pixels px = m_axes.px;
    const TapeReading& reading = m_bench.reading();
    const QRectF strip = stripOf(gap).normalized().adjusted(1, 0, -1, 0);
    drawPanel(painter, strip, 0, gap == m_bench.highlightedGap() ? theme.paperEdge : theme.paper, theme.paperEdge);

    const std::int64_t first = reading.dotNumbered(gap - 1);
    for (std::int64_t dot = first; dot < reading.dotNumbered(gap); ++dot) {
        const double up = (reading.placeOf(dot) - reading.placeOf(first)) * m_bench.unit().perMetre;
        drawDisc(painter, {strip.center().x(), m_axes.yOf(up)}, px(2), theme.ink);
    }
    if (strip.width() > px(44) && strip.height() > px(20)) {
        painter.setPen(theme.muted);
        drawLabel(painter, gapName(gap), strip.bottomLeft() + QPointF(px(3), px(-2)), Qt::AlignLeft | Qt::AlignBottom);
    }
}

/// Each strip took the same time, so its length is also a velocity, read on the right.
void StripChart::drawVelocities(QPainter& painter) const
{
    const Theme& theme = *m_axes.theme;
    const Pixels px = m_axes.px;
    const TapeAnalysis& analysis = m_bench.analysis();
    QPolygonF tops;
    for (std::size_t gap = 1; gap <= analysis.gaps(); ++gap)
        tops += QPointF(stripOf(gap).center().x(), stripOf(gap).top());
    painter.setPen(QPen(theme.velocity, px(2)));
    painter.drawPolyline(tops);
    for (const QPointF top : tops)
        drawDisc(painter, top, px(4), theme.velocity);

    painter.setPen(theme.velocityText);
    drawLabel(painter, tr("velocity (%1)").arg(m_bench.unit().perSecond), QPointF(width(), 0),
              Qt::AlignRight | Qt::AlignTop);
    for (const double tick : multiplesWithin(m_axes.values.range, m_axes.values.step)) {
        const double velocity = tick / analysis.interval;
        drawLabel(painter, forPeople(velocity, Digits::significant(3, velocity)),
                  {m_axes.area.right() + px(6), m_axes.yOf(tick)}, Qt::AlignLeft);
    }
}

void StripChart::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void StripChart::mouseMoveEvent(QMouseEvent* event)
{
    const double gap = std::ceil(m_axes.timeAt(event->position().x()) / m_bench.analysis().interval);
    m_bench.highlight(static_cast<std::size_t>(std::max(0.0, gap)));
}

void StripChart::leaveEvent(QEvent* /*event*/)
{
    m_bench.highlight(0);
}

} // namespace kinetape
