// Which curves a chart has, and how each is drawn.
#pragma once

#include "core/disclosure/disclosure.h"
#include "ui/plot/plot.h"

namespace kinetape {

/// For the chart of position, velocity, acceleration or total energy. The main run's are in the key's order.
std::vector<Curve> curvesFor(Measure chart, const Disclosure& disclosure, const Theme& theme, Pixels px);

} // namespace kinetape
