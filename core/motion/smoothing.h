// The trend beneath noisy readings. It is exact for readings on a parabola, however unevenly they are timed.
#pragma once

#include "core/motion/checkpoint.h"

#include <span>
#include <vector>

namespace kinetape {

/// A value and its first two derivatives.
struct Trend {
    double value = 0;
    double slope = 0;
    double curvature = 0;
};

/// There must be three or more readings, at increasing times.
struct Readings {
    std::span<const double> times;
    std::vector<double> values;
};

/// The standard deviation of the readings about a smooth curve. A few corners, such as bounces, do not count.
double noiseIn(const Readings& readings);

/// Parabolas are fitted to stretches of all lengths. The trend at each reading is the mean of those that stay near
/// the noise, with most weight on the longest. So it is steady where the motion is, and stays sharp at a bounce.
std::vector<Trend> trendsOf(Readings readings, double noise, const Checkpoint& checkpoint = {});

} // namespace kinetape
