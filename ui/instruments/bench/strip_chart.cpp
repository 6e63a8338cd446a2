#include "ui/instruments/bench/strip_chart.h"

#include "ui/widgets/refresh.h"

#include <QMouseEvent>
#include <QPainter>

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
        lengths.include(lengthOf(gap) * 1.08);
    m_axes = Axes(size(), font(), Theme::of(palette()));
    m_axes.area.adjust(0, m_axes.px(18), m_axes.px(-34), 0);
    const double total = analysis.timeAt(std::max<std::size_t>(1, analysis.gaps()));
    m_axes.times = {{0, total}, roundUp125(std::max(analysis.interval, total / m_axes.timeIntervals()))};
    m_axes.values = roundAxis(lengths, m_axes.valueIntervals());
    if (m_bench.isRevealed())
        m_axes.interval = analysis.interval;
    update();
}

double StripChart::lengthOf(std::size_t gap) const
{
    return m_bench.analysis().gap(gap).value_or(0) * m_bench.unit().perMetre;
}

QRectF StripChart::stripOf(std::size_t gap) const
{
    const TapeAnalysis& analysis = m_bench.analysis();
    return {m_axes.pointOf({analysis.timeAt(gap - 1), lengthOf(gap)}), m_axes.pointOf({analysis.timeAt(gap), 0})};
}

void StripChart::paintEvent(QPaintEvent* /*event*/)
{
    if (m_bench.analysis().gaps() == 0)
        return;
    const Pixels px = m_axes.px;
    ChartSeries series = strips();
    QPainter painter(this);
    if (m_axes.interval) {
        addVelocities(series);
        m_axes.drawCaption(painter, tr("velocity (%1)").arg(m_bench.unit().perSecond), QPointF(width(), 0),
                           Qt::AlignRight | Qt::AlignTop, m_axes.theme->velocityText);
    }
    m_chart.draw(painter, m_axes, series);
    m_axes.drawCaption(painter, tr("length (%1)").arg(m_bench.unit().symbol), {0, 0}, Qt::AlignLeft | Qt::AlignTop);
    m_axes.drawCaption(painter, tr("t (s)"), QPointF(width(), m_axes.area.bottom() + px(6)),
                       Qt::AlignRight | Qt::AlignTop);
    for (std::size_t gap = 1; gap <= m_bench.analysis().gaps(); ++gap) {
        const QRectF strip = stripOf(gap).normalized();
        if (strip.width() > px(46) && strip.height() > px(20))
            m_axes.drawCaption(painter, gapName(gap), strip.bottomLeft() + QPointF(px(4), px(-2)),
                               Qt::AlignLeft | Qt::AlignBottom);
    }
}

/// The pieces of paper, with their dots.
ChartSeries StripChart::strips() const
{
    const Theme& theme = *m_axes.theme;
    const TapeAnalysis& analysis = m_bench.analysis();
    const TapeReading& reading = m_bench.reading();
    ChartSeries::Area paper{{}, theme.paper, theme.paperEdge};
    ChartSeries::Area highlighted{{}, theme.paperEdge};
    ChartSeries::Points dots{{}, m_axes.px(2), theme.ink};
    for (std::size_t gap = 1; gap <= analysis.gaps(); ++gap) {
        // The edges lie in the middle of pixels, which keeps them sharp.
        const double left = m_axes.timeAt(std::round(stripOf(gap).left()) + 1.5);
        const double right = m_axes.timeAt(std::round(stripOf(gap).right()) - 1.5);
        const std::vector<Vec2> outline{{left, 0}, {left, lengthOf(gap)}, {right, lengthOf(gap)}, {right, 0}};
        paper.points.insert(paper.points.end(), outline.begin(), outline.end());
        if (gap == m_bench.highlightedGap())
            highlighted.points = outline;
        const std::int64_t first = reading.dotNumbered(gap - 1);
        for (std::int64_t dot = first; dot < reading.dotNumbered(gap); ++dot)
            dots.points.push_back(
                {(left + right) / 2, (reading.placeOf(dot) - reading.placeOf(first)) * m_bench.unit().perMetre});
    }
    return {.areas = {paper, highlighted}, .points = {dots}};
}

/// Each strip took the same time, so its length is also a velocity, read on the right.
void StripChart::addVelocities(ChartSeries& series) const
{
    const TapeAnalysis& analysis = m_bench.analysis();
    std::vector<Vec2> tops;
    for (std::size_t gap = 1; gap <= analysis.gaps(); ++gap)
        tops.push_back({(analysis.timeAt(gap - 1) + analysis.timeAt(gap)) / 2, lengthOf(gap)});
    series.lines.push_back({tops, QPen(m_axes.theme->velocity, m_axes.px(2))});
    series.points.push_back({tops, m_axes.px(4), m_axes.theme->velocity});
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
