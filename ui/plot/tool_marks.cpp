#include "ui/plot/tool_marks.h"

#include "core/analysis/graph_tools.h"
#include "ui/look/shapes.h"

namespace kinetape {
namespace {

/// Keeps what is drawn while it lives inside a plot's axes.
class WithinAxes {
public:
    WithinAxes(QPainter& painter, const Plot& plot) : m_painter(painter)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipRect(plot.area.adjusted(-4, -4, 4, 4), Qt::IntersectClip);
    }
    ~WithinAxes() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(WithinAxes)

private:
    QPainter& m_painter;
};

} // namespace

void drawTangents(QPainter& painter, const Plot& plot, double time)
{
    const WithinAxes clipped(painter, plot);
    painter.setPen(QPen(plot.theme->ink, plot.px(1.4)));
    for (const Curve& curve : plot.components()) {
        if (time > curve.run->duration())
            continue;
        const double slope = valueOf(rateOf(curve.quantity), *curve.run, curve.run->trajectory.at(time));
        const QPointF direction = plot.pointOf({1, slope}) - plot.pointOf({0, 0});
        const QPointF reach = direction * plot.px(tangentReach) / std::hypot(direction.x(), direction.y());
        const QPointF point = plot.pointOn(curve, time);
        painter.drawLine(point - reach, point + reach);
    }
}

void drawChords(QPainter& painter, const Plot& plot, Range times)
{
    const WithinAxes clipped(painter, plot);
    for (const Curve& curve : plot.components()) {
        const QPointF from = plot.pointOn(curve, times.min);
        const QPointF to = plot.pointOn(curve, times.max);
        painter.setPen(QPen(plot.theme->muted, 1, Qt::DotLine));
        painter.drawLine(from, {to.x(), from.y()});
        painter.setPen(QPen(plot.theme->ink, plot.px(1.4)));
        painter.drawLine(from, to);
        for (const QPointF end : {from, to})
            drawDisc(painter, end, plot.px(3), plot.theme->card, QPen(plot.theme->ink, plot.px(1.4)));
    }
}

void drawAreas(QPainter& painter, const Plot& plot, Range times)
{
    const WithinAxes clipped(painter, plot);
    const double zero = plot.yOf(0);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    for (const Curve& curve : plot.components()) {
        QPolygonF outline;
        for (const Vec2 point : plot.sample(curve, times))
            outline += plot.pointOf(point);
        if (outline.isEmpty())
            continue;
        outline += {{outline.back().x(), zero}, {outline.front().x(), zero}};

        QColor colour = curve.pen.color();
        colour.setAlphaF(0.22F);
        painter.setBrush(colour);
        painter.drawPolygon(outline);
        // Flattening what is above zero leaves what is below.
        QPolygonF below;
        for (qsizetype index = 0; index < outline.size(); ++index) {
            const QLineF side(outline[std::max<qsizetype>(0, index - 1)], outline[index]);
            if ((side.y1() - zero) * (side.y2() - zero) < 0)
                below += side.pointAt((zero - side.y1()) / side.dy());
            below += QPointF(side.x2(), std::max(side.y2(), zero));
        }
        colour.setAlphaF(0.7F);
        painter.setBrush({colour, Qt::BDiagPattern});
        painter.drawPolygon(below);
    }
}

void drawFits(QPainter& painter, const Plot& plot, const Fits& fits)
{
    const WithinAxes clipped(painter, plot);
    for (const auto& [axis, fit] : fits) {
        painter.setPen(
            QPen(plot.theme->ink, plot.px(1.4), axis == Axis::X && fits.size() > 1 ? Qt::DashLine : Qt::SolidLine));
        const Range shown{plot.times.range.clamp(fit.times.min), plot.times.range.clamp(fit.times.max)};
        QPolygonF curve;
        for (int step = 0; step <= 32; ++step) {
            const double time = shown.min + shown.size() * step / 32;
            curve += plot.pointOf({time, fit.positionAt(time)});
        }
        painter.drawPolyline(curve);
    }
}

void drawMarkers(QPainter& painter, const Plot& plot, Range times)
{
    const Pixels px = plot.px;
    for (const double time : {times.min, times.max}) {
        if (!plot.times.range.contains(time))
            continue;
        const double x = std::floor(plot.xOf(time));
        drawUprightLine(painter, x, {plot.area.top(), plot.area.bottom()}, plot.theme->accent, px);
        drawPanel(painter, {x + 0.5 - px(4), plot.area.top() - px(7), px(8), px(14)}, px(3), plot.theme->accent);
    }
}

} // namespace kinetape
