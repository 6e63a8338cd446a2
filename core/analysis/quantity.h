// The numbers that can be read off a run, for readouts and charts.
#pragma once

#include "core/models/run.h"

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

struct Quantity {
    Measure measure = Measure::Time;
    Axis axis = Axis::X; // matters for position, velocity and acceleration

    bool isComponent() const { return measure >= Measure::Position && measure <= Measure::Acceleration; }
    const char* unit() const;
    bool operator==(const Quantity&) const = default;
};

/// Each measure on each axis that the run uses.
std::vector<Quantity> componentsOf(std::initializer_list<Measure> measures, const Run& run);

/// Displacement is signed along a line, and a length in the plane.
double valueOf(Quantity quantity, const Run& run, const State& state);

/// The values taken during a stretch of time. For displacement in the plane and for energy, a close estimate.
Range rangeOf(Quantity quantity, const Run& run, Range times);
Range rangeOf(Quantity quantity, const Run& run);

} // namespace kinetape
