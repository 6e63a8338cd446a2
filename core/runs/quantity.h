// The numbers that can be read off a run, for readouts and charts.
#pragma once

#include "core/runs/run.h"

namespace kinetape {

enum class Measure : std::uint8_t {
    Time,
    Position,
    Velocity,
    Acceleration,
    Speed,
    Displacement,
    Distance,
    KineticEnergy,
    PotentialEnergy,
    TotalEnergy
};

/// Each of these has a chart, which may show other quantities beside it.
inline constexpr std::array chartedMeasures{Measure::Position, Measure::Velocity, Measure::Acceleration,
                                            Measure::TotalEnergy};
/// The one of those that a measure goes with, as the speed does with the velocity. Time goes with none but itself.
Measure chartOf(Measure measure);

struct Quantity {
    Measure measure = Measure::Time;
    Axis axis = Axis::X;  // matters for position, velocity and acceleration
    std::size_t body = 0; // its place in the run's list

    bool isComponent() const
    {
        return measure == Measure::Position || measure == Measure::Velocity || measure == Measure::Acceleration;
    }
    const char* unit() const;
    bool operator==(const Quantity&) const = default;
};

/// Each measure of each body. A position, velocity or acceleration comes once for each axis that the body uses.
std::vector<Quantity> componentsOf(std::initializer_list<Measure> measures, const Run& run);
std::vector<Quantity> ofFirstBody(std::vector<Quantity> quantities);

inline const Trajectory& trajectoryOf(Quantity quantity, const Run& run)
{
    return run.bodies[quantity.body].trajectory;
}

/// In a state of the quantity's body. Displacement is signed along a line, and a length in the plane.
double valueOf(Quantity quantity, const Run& run, const State& state);
double valueAt(Quantity quantity, const Run& run, double time);

/// The values taken during a stretch of time. For displacement in the plane and for energy, a close estimate.
Range rangeOf(Quantity quantity, const Run& run, Range times);
Range rangeOf(Quantity quantity, const Run& run);

} // namespace kinetape
