// Steps of 1, 2 and 5 times a power of ten, for axes, grids and thinning.
#pragma once

#include "core/motion/geometry.h"

#include <vector>

namespace kinetape {

/// The smallest round number that is at least `value`, which must be positive.
double roundUp125(double value);

/// The multiples of `step` within `range`.
std::vector<double> multiplesWithin(Range range, double step);

struct RoundAxis {
    Range range;
    double step = 1;

    bool operator==(const RoundAxis&) const = default;
};

/// An axis that holds `values` and zero in about `intervals` round steps. Its length is never zero.
RoundAxis roundAxis(Range values, double intervals);

} // namespace kinetape
