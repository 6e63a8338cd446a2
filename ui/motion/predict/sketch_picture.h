// A sketch on its axes, with the true curve drawn over it.
#pragma once

#include "core/lessons/prediction.h"
#include "ui/plot/chart.h"

namespace kinetape {

Axes sketchAxes(const SketchFrame& frame, QSizeF size, const QFont& font, const Theme& theme);

/// The true curve is drawn up to a time, and only once the prediction has been scored.
void drawPrediction(QPainter& painter, Chart& chart, const Axes& axes, const Prediction& prediction, const Run& run,
                    double until);

/// Such as "Vertical velocity (m/s)".
QString sketchTitle(Quantity quantity);

} // namespace kinetape
