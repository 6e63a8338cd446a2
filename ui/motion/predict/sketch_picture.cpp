#include "ui/motion/predict/sketch_picture.h"

#include "core/analysis/curve.h"
#include "core/runs/quantity_text.h"
#include "core/text/numbers.h"

#include <QCoreApplication>

namespace kinetape {

Axes sketchAxes(const SketchFrame& frame, QSizeF size, const QFont& font, const Theme& theme)
{
    Axes axes(size, font, theme);
    axes.times = {{0, frame.seconds}, roundUp125(frame.seconds / axes.timeIntervals())};
    axes.values = {frame.values.range, std::max(frame.values.step, roundUp125(frame.values.range.size() * axes.px(20)
                                                                              / axes.area.height()))};
    return axes;
}

void drawPrediction(QPainter& painter, Chart& chart, const Axes& axes, const Prediction& prediction, const Run& run,
                    double until)
{
    const Pixels px = axes.px;
    const SketchFrame frame(prediction.quantity, run);
    const QPen pencil(prediction.score ? axes.theme->rule : axes.theme->muted, px(5), Qt::SolidLine, Qt::RoundCap);
    ChartSeries series;
    std::vector<Vec2> stroke;
    for (std::size_t column = 0; column <= prediction.sketch.size(); ++column) {
        if (column < prediction.sketch.size() && prediction.sketch.at(column)) {
            stroke.push_back({frame.timeOf(column), frame.values.range.clamp(*prediction.sketch.at(column))});
        } else if (!stroke.empty()) {
            stroke.push_back(stroke.back() + Vec2{frame.seconds / 1e5, 0}); // so that a single point shows
            series.lines.push_back({std::exchange(stroke, {}), pencil});
        }
    }
    if (prediction.score) {
        const Resolution pixel{frame.seconds / axes.area.width(), frame.values.range.size() / axes.area.height()};
        const std::vector<Vec2> truth =
            sampleCurve(prediction.quantity, run, {0, std::min(until, frame.seconds)}, pixel);
        const QColor colour = axes.theme->lineOf(prediction.quantity.axis);
        series.lines.push_back({truth, QPen(colour, px(2.4), Qt::SolidLine, Qt::RoundCap)});
        series.points.push_back({{truth.back()}, px(4), colour});
    }
    chart.drawAxes(painter, axes);
    axes.drawCaption(painter, QCoreApplication::translate("Sketch", "time (s)"),
                     axes.area.bottomRight() - QPointF(px(3), 0), Qt::AlignRight | Qt::AlignBottom);
    chart.drawSeries(painter, axes, series);
}

QString sketchTitle(Quantity quantity)
{
    const QString name = nameOf(quantity);
    return nameWithUnit(name.left(1).toUpper() + name.mid(1), quantity.unit());
}

} // namespace kinetape
