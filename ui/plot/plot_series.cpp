#include "ui/plot/plot_series.h"

#include <algorithm>
#include <cmath>

namespace kinetape {
namespace {

bool isDense(const std::vector<Vec2>& points, const Plot& plot)
{
    double travel = 0; // pixels up and down
    for (std::size_t index = 1; index < points.size(); ++index)
        travel += std::abs(plot.yOf(points[index].y) - plot.yOf(points[index - 1].y));
    return travel > 10 * plot.area.width();
}

bool isMeasured(const Curve& curve)
{
    const Measurement* measured = curve.run->measurement();
    return measured && curve.quantity.measure == (measured->isOfVelocity() ? Measure::Velocity : Measure::Position);
}

/// The same line, with what was above zero laid flat along it.
std::vector<Vec2> partBelowZero(const std::vector<Vec2>& points)
{
    std::vector<Vec2> below;
    for (Vec2 last = points.front(); const Vec2 point : points) {
        if (last.y * point.y < 0)
            below.push_back({std::lerp(last.x, point.x, last.y / (last.y - point.y)), 0});
        below.push_back({point.x, std::min(point.y, 0.0)});
        last = point;
    }
    return below;
}

} // namespace

void addCurves(ChartSeries& series, const Plot& plot, std::span<const Curve> curves, Range times)
{
    for (const Curve& curve : curves) {
        ChartSeries::Line line{plot.sample(curve, times), curve.pen};
        const bool showsPoints = isMeasured(curve) && static_cast<double>(line.points.size()) < plot.area.width() / 2;
        // A dense curve is both clearer and many times quicker to draw when it is thin.
        if (showsPoints || isDense(line.points, plot))
            line.pen.setWidth(1);
        if (showsPoints)
            series.points.push_back({line.points, plot.px(2.4), curve.pen.color()});
        series.lines.push_back(std::move(line));
    }
}

void addAreas(ChartSeries& series, const Plot& plot, Range times)
{
    for (const Curve& curve : plot.components()) {
        const std::vector<Vec2> points = plot.sample(curve, times);
        if (points.empty())
            continue;
        QColor colour = curve.pen.color();
        colour.setAlphaF(0.22F);
        series.areas.push_back({points, colour});
        colour.setAlphaF(0.7F);
        series.areas.push_back({partBelowZero(points), {colour, Qt::BDiagPattern}});
    }
}

void addChords(ChartSeries& series, const Plot& plot, Range times)
{
    const QPen pen(plot.theme->ink, plot.px(1.4));
    for (const Curve& curve : plot.components()) {
        const Vec2 from = curve.at(times.min);
        const Vec2 to = curve.at(times.max);
        series.lines.push_back({{from, {to.x, from.y}}, QPen(plot.theme->muted, 1, Qt::DotLine)});
        series.lines.push_back({{from, to}, pen});
        series.points.push_back({{from, to}, plot.px(3), plot.theme->card, pen});
    }
}

void addFits(ChartSeries& series, const Plot& plot, const Fits& fits)
{
    constexpr int steps = 32;
    for (const auto& [axis, fit] : fits) {
        const Qt::PenStyle style = axis == Axis::X && fits.size() > 1 ? Qt::DashLine : Qt::SolidLine;
        ChartSeries::Line line{{}, QPen(plot.theme->ink, plot.px(1.4), style)};
        const Range shown{plot.times.range.clamp(fit.times.min), plot.times.range.clamp(fit.times.max)};
        for (int step = 0; step <= steps; ++step) {
            const double time = shown.min + shown.size() * step / steps;
            line.points.push_back({time, fit.positionAt(time)});
        }
        series.lines.push_back(std::move(line));
    }
}

} // namespace kinetape
