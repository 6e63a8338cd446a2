// Finds the model that matches a fit, and shifts the measurements to that model's origin and start time.
#pragma once

#include "core/analysis/fit.h"
#include "core/runs/model.h"

#include <map>

namespace kinetape {

using Fits = std::map<Axis, Fit>;

/// One fit for each axis of a measured run. Empty if the stretch has too few points.
Fits fitsOf(const Run& measured, Range stretch, bool isStraight);

struct Matching {
    Simulation simulation;
    SharedRun measured;
};

Matching matchingModel(const Run& measured, const Fits& fits);

} // namespace kinetape
