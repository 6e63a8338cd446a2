// The model that moves as a fit says, and the measurements brought to that model's origin and clock.
#pragma once

#include "core/analysis/fit.h"
#include "core/runs/model.h"

#include <map>

namespace kinetape {

using Fits = std::map<Axis, Fit>;

/// For each of a measured run's axes. Empty if the stretch has too few points.
Fits fitsOf(const Run& measured, Range stretch, bool isStraight);

struct Matching {
    Simulation simulation;
    SharedRun measured;
};

Matching matchingModel(const Run& measured, const Fits& fits);

} // namespace kinetape
