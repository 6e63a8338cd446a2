// What is painted over a chart because it moves with the playhead or the mouse.
#pragma once

#include "ui/plot/plot.h"

namespace kinetape {

/// Half the length of a tangent, and the radius of the cursor's largest dot, in design pixels.
inline constexpr double tangentReach = 52;
inline constexpr double cursorDotRadius = 5.5;

void drawCursor(QPainter& painter, const Plot& plot, double time);
void drawTangents(QPainter& painter, const Plot& plot, double time);
void drawMarkers(QPainter& painter, const Plot& plot, Range times);

} // namespace kinetape
