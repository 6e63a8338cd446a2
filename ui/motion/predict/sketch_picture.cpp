#include "ui/motion/predict/sketch_picture.h"

#include "core/analysis/curve.h"
#include "core/text/numbers.h"
#include "ui/look/shapes.h"
#include "ui/look/words.h"

namespace kinetape {

Axes sketchAxes(const SketchFrame& frame, QSizeF size, const QFont& font, const Theme& theme)
{
    Axes axes(size, font, theme);
    axes.times = {{0, frame.seconds}, roundUp125(frame.seconds / axes.timeIntervals())};
    axes.values = {frame.values.range, std::max(frame.values.step, roundUp125(frame.values.range.size() * axes.px(20)
                                                                              / axes.area.height()))};
    return axes;
}

void drawPrediction(QPainter& painter, const Axes& axes, const Prediction& prediction, const Run& run, double until)
{
    const Pixels px = axes.px;
    const SketchFrame frame(prediction.quantity, run);
    axes.drawAxes(painter);
    drawLabel(painter, QCoreApplication::translate("Sketch", "time (s)"), axes.area.bottomRight() - QPointF(px(3), 0),
              Qt::AlignRight | Qt::AlignBottom);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(prediction.score ? axes.theme->rule : axes.theme->muted, px(5), Qt::SolidLine, Qt::RoundCap,
                        Qt::RoundJoin));
    QPolygonF stroke;
    for (std::size_t column = 0; column <= prediction.sketch.size(); ++column) {
        if (column < prediction.sketch.size() && prediction.sketch.at(column)) {
            stroke += axes.pointOf({frame.timeOf(column), frame.values.range.clamp(*prediction.sketch.at(column))});
        } else if (!stroke.isEmpty()) {
            painter.drawPolyline(stroke << stroke.back() + QPointF(0.01, 0)); // so that a single point shows
            stroke.clear();
        }
    }
    if (!prediction.score)
        return;

    const Resolution pixel{frame.seconds / axes.area.width(), frame.values.range.size() / axes.area.height()};
    for (const Vec2 point : sampleCurve(prediction.quantity, run, {0, std::min(until, frame.seconds)}, pixel))
        stroke += axes.pointOf(point);
    const QColor colour = axes.theme->lineOf(prediction.quantity.axis);
    painter.setPen(QPen(colour, px(2.4)));
    painter.drawPolyline(stroke);
    drawDisc(painter, stroke.back(), px(4), colour);
}

QString sketchTitle(Quantity quantity)
{
    const QString name = Words::nameOf(quantity);
    return nameWithUnit(name.left(1).toUpper() + name.mid(1), quantity.unit());
}

} // namespace kinetape
