// The velocity, acceleration and distance that go with measured points.
#pragma once

#include "core/motion/checkpoint.h"
#include "core/motion/trajectory.h"
#include "core/runs/measurement.h"

namespace kinetape {

/// The times of the points, with each repeated one only once.
std::vector<double> distinctTimesOf(const Samples& samples);

/// Passes through every point, or through the mean of those that share one of the distinct `times`.
Trajectory trajectoryThrough(const Measurement& measurement, std::span<const double> times,
                             const Checkpoint& checkpoint);

} // namespace kinetape
