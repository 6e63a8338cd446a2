// Where a function of time crosses zero, or has its peak.
#pragma once

#include "core/motion/geometry.h"

#include <functional>

namespace kinetape {

/// Finds the root to full precision. `first` and `last` are the values at the ends of `times`, and differ in sign.
double rootWithin(Range times, double first, double last, const std::function<double(double)>& function);
/// Where a function that rises and then falls is highest.
double peakWithin(Range times, const std::function<double(double)>& function);

} // namespace kinetape
