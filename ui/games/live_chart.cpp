#include "ui/games/live_chart.h"

#include "ui/widgets/refresh.h"

#include <QPainter>

namespace kinetape {

LiveChart::LiveChart(const Match& match) : m_match(match)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedHeight(Pixels(font()).whole(170));
    connect(&match, &Match::advanced, this, qOverload<>(&QWidget::update));
    onLanguageOrStyleChange(this, [this] { setAccessibleName(tr("Chart: Velocity (m/s)")); });
}

void LiveChart::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double span = 6; // s
    constexpr double sample = 1.0 / 30;
    const Recorder& recorder = m_match.game().recorder();
    const Range times = recorder.times();
    std::vector<State> states;
    // Samples keep their times as the chart slides, so that it does not shimmer.
    for (auto index = std::llround(std::ceil(std::max(times.min, times.max - span) / sample));
         static_cast<double>(index) * sample < times.max; ++index)
        states.push_back(recorder.at(static_cast<double>(index) * sample));
    m_reach = m_match.phase() == Match::Phase::Ready ? 1 : m_reach;
    for (const State& state : states)
        m_reach = std::max({m_reach, std::abs(state.velocity.x), std::abs(state.velocity.y)});

    const Theme& theme = Theme::of(palette());
    Axes axes(size(), font(), theme);
    axes.area.adjust(axes.px(-14), axes.px(20), 0, 0);
    axes.times = {{-span, 0}, 2};
    axes.values = roundAxis({-std::max(1.0, m_reach), std::max(1.0, m_reach)}, 5);
    QPainter painter(this);
    painter.fillRect(rect(), theme.card);
    painter.setRenderHint(QPainter::Antialiasing);
    ChartSeries series;
    for (const Axis axis : {Axis::Y, Axis::X}) {
        ChartSeries::Line line{{},
                               QPen(theme.lineOf(axis), axes.px(1.6), axis == Axis::X ? Qt::DashLine : Qt::SolidLine)};
        for (const State& state : states)
            line.points.push_back({state.time - times.max, state.velocity[axis]});
        const QPointF key(width() - axes.px(axis == Axis::X ? 62 : 16), axes.px(8));
        painter.setPen(line.pen);
        painter.drawLine(key - QPointF(axes.px(19), 0), key - QPointF(axes.px(4), 0));
        axes.drawCaption(painter, axis == Axis::X ? "vx" : "vy", key, Qt::AlignLeft, theme.textOf(axis));
        series.lines.push_back(std::move(line));
    }
    axes.drawCaption(painter, tr("m/s, over the last 6 s"), {0, 0}, Qt::AlignLeft | Qt::AlignTop);
    m_chart.draw(painter, axes, series);
}

} // namespace kinetape
