// Turns a quantity into as few points as a chart's pixels can tell from the true curve.
#pragma once

#include "core/runs/quantity.h"

namespace kinetape {

/// The time and the change of value that one pixel covers.
struct Resolution {
    double seconds = 1;
    double value = 1;
};

/// Points of (time, value). Jumps are vertical and corners sharp; where events crowd into one pixel
/// column, that column shows their extremes. The cost depends on the pixels, not the events.
std::vector<Vec2> sampleCurve(Quantity quantity, const Run& run, Range times, Resolution pixel);

/// How much time a chart can show at once and still be read: any amount, unless the run is very eventful.
double readableSpan(const Run& run);

} // namespace kinetape
