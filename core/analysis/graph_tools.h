// Slopes and areas of the charts, taken from the trajectory and not from plotted points.
#pragma once

#include "core/runs/quantity.h"

namespace kinetape {

/// The time derivative: velocity for a position, and acceleration for a velocity.
Quantity rateOf(Quantity quantity);

/// The slope of the chord between two times: the average velocity, or the average acceleration.
double chordSlope(Quantity quantity, const Run& run, Range times);

struct VelocityArea {
    double displacement = 0; // signed
    double distance = 0;     // with the parts below the axis counted as positive
};

VelocityArea areaUnderVelocity(Quantity velocity, const Run& run, Range times);

/// An impact at the first time has already happened, and one at the second is counted.
struct AccelerationArea {
    double underCurve = 0;
    double inImpacts = 0;
    std::int64_t impacts = 0;

    double changeOfVelocity() const { return underCurve + inImpacts; }
};

AccelerationArea areaUnderAcceleration(Quantity acceleration, const Run& run, Range times);

} // namespace kinetape
