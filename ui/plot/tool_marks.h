// The graph tools as they appear on a plot.
#pragma once

#include "core/analysis/matching_model.h"
#include "ui/plot/plot.h"

namespace kinetape {

/// Half the length of a tangent, in design pixels.
inline constexpr double tangentReach = 52;

void drawTangents(QPainter& painter, const Plot& plot, double time);
void drawChords(QPainter& painter, const Plot& plot, Range times);
/// Filled above the axis and hatched below it, where the area counts as negative.
void drawAreas(QPainter& painter, const Plot& plot, Range times);
void drawFits(QPainter& painter, const Plot& plot, const Fits& fits);
void drawMarkers(QPainter& painter, const Plot& plot, Range times);

} // namespace kinetape
