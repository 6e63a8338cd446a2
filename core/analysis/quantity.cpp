#include "core/analysis/quantity.h"

#include "core/models/parameter.h"

namespace kinetape {
namespace {

Vec2 startOf(const Run& run)
{
    return run.trajectory.knots().front().position;
}

Range displacementsWithin(const Box& box, const Run& run)
{
    const Vec2 start = startOf(run);
    const auto offsets = [&](Axis axis) { return Range{box[axis].min - start[axis], box[axis].max - start[axis]}; };
    if (run.axes.size() == 1)
        return offsets(run.axes.front());
    const Range x = offsets(Axis::X);
    const Range y = offsets(Axis::Y);
    return {length({x.clamp(0), y.clamp(0)}), length({x.magnitude(), y.magnitude()})};
}

double kineticEnergy(const Run& run, double speed)
{
    return run.weight.mass * speed * speed / 2;
}

/// Zero on the ground, or on whichever wall gravity pulls towards.
double potentialEnergy(const Run& run, Vec2 position)
{
    double perKilogram = 0;
    for (const Axis axis : bothAxes) {
        const double pull = run.weight.gravity[axis];
        const Range walls = run.scenery.walls[axis];
        perKilogram += pull == 0 ? 0 : pull * ((pull < 0 ? walls.min : walls.max) - position[axis]);
    }
    return run.weight.mass * perKilogram;
}

Range potentialsWithin(const Box& box, const Run& run)
{
    Range values;
    for (const double x : {box.x.min, box.x.max}) {
        for (const double y : {box.y.min, box.y.max})
            values.include(potentialEnergy(run, {x, y}));
    }
    return values;
}

/// For what changes slowly or one way only.
Range sampledRange(Quantity quantity, const Run& run, Range times, int steps)
{
    Range values;
    for (int step = 0; step <= steps; ++step)
        values.include(valueOf(quantity, run, run.trajectory.at(times.min + times.size() * step / steps)));
    return values;
}

Range rangeWithin(Quantity quantity, const Run& run, Range times, const Extent& extent)
{
    switch (quantity.measure) {
    case Measure::Time: return times;
    case Measure::Position: return extent.position[quantity.axis];
    case Measure::Velocity: return extent.velocity[quantity.axis];
    case Measure::Acceleration: return extent.acceleration[quantity.axis];
    case Measure::Speed: return extent.speed;
    case Measure::Displacement: return displacementsWithin(extent.position, run);
    case Measure::KineticEnergy: return {kineticEnergy(run, extent.speed.min), kineticEnergy(run, extent.speed.max)};
    case Measure::PotentialEnergy: return potentialsWithin(extent.position, run);
    case Measure::TotalEnergy: return sampledRange(quantity, run, times, 16);
    case Measure::Distance: break;
    }
    return sampledRange(quantity, run, times, 1);
}

} // namespace

const char* Quantity::unit() const
{
    switch (measure) {
    case Measure::Time: return unit::second;
    case Measure::Velocity:
    case Measure::Speed: return unit::velocity;
    case Measure::Acceleration: return unit::acceleration;
    case Measure::KineticEnergy:
    case Measure::PotentialEnergy:
    case Measure::TotalEnergy: return "J";
    default: return unit::metre;
    }
}

std::vector<Quantity> componentsOf(std::initializer_list<Measure> measures, const Run& run)
{
    std::vector<Quantity> quantities;
    for (const Measure measure : measures) {
        for (const Axis axis : run.axes)
            quantities.push_back({measure, axis});
    }
    return quantities;
}

double valueOf(Quantity quantity, const Run& run, const State& state)
{
    switch (quantity.measure) {
    case Measure::Time: return state.time;
    case Measure::Position: return state.position[quantity.axis];
    case Measure::Velocity: return state.velocity[quantity.axis];
    case Measure::Acceleration: return state.acceleration[quantity.axis];
    case Measure::Speed: return state.speed();
    case Measure::Distance: return state.distance;
    case Measure::KineticEnergy: return kineticEnergy(run, state.speed());
    case Measure::PotentialEnergy: return potentialEnergy(run, state.position);
    case Measure::TotalEnergy: return kineticEnergy(run, state.speed()) + potentialEnergy(run, state.position);
    case Measure::Displacement: break;
    }
    const Vec2 moved = state.position - startOf(run);
    return run.axes.size() == 1 ? moved[run.axes.front()] : length(moved);
}

Range rangeOf(Quantity quantity, const Run& run, Range times)
{
    return rangeWithin(quantity, run, times, run.trajectory.extent(times));
}

Range rangeOf(Quantity quantity, const Run& run)
{
    return rangeWithin(quantity, run, {0, run.duration()}, run.trajectory.bounds());
}

} // namespace kinetape
