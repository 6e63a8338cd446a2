// Which curves a chart has, and how each is drawn.
#pragma once

#include "ui/plot/plot.h"
#include "ui/state/document.h"

namespace kinetape {

/// For the chart of position, velocity, acceleration or total energy. The main run's come in reading order.
std::vector<Curve> curvesFor(Measure chart, const Document& document, const Theme& theme, Pixels px);

} // namespace kinetape
