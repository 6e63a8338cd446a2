#include "ui/plot/tool_marks.h"

#include "core/analysis/graph_tools.h"
#include "core/motion/instant.h"
#include "ui/look/shapes.h"

namespace kinetape {

void drawCursor(QPainter& painter, const Plot& plot, double time)
{
    drawUprightLine(painter, plot.xOf(time), {plot.area.top(), plot.area.bottom()}, plot.theme->muted, plot.px);
    for (const Curve& curve : plot.curves) {
        if (precedes(curve.run->duration(), time))
            continue;
        const QPointF point = plot.pointOn(curve, time);
        if (curve.isMain)
            drawDisc(painter, point, plot.px(cursorDotRadius), plot.theme->card);
        drawDisc(painter, point, plot.px(curve.isMain ? 4 : 3), curve.pen.color());
    }
}

void drawTangents(QPainter& painter, const Plot& plot, double time)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(plot.area.adjusted(-4, -4, 4, 4), Qt::IntersectClip);
    painter.setPen(QPen(plot.theme->ink, plot.px(1.4)));
    for (const Curve& curve : plot.components()) {
        if (time > curve.run->duration())
            continue;
        const double slope = valueAt(rateOf(curve.quantity), *curve.run, time);
        const QPointF direction = plot.pointOf({1, slope}) - plot.pointOf({0, 0});
        const QPointF reach = direction * plot.px(tangentReach) / std::hypot(direction.x(), direction.y());
        const QPointF point = plot.pointOn(curve, time);
        painter.drawLine(point - reach, point + reach);
    }
    painter.restore();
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
