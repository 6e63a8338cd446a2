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

Range rangeWithin(Quantity quantity, const Run& run, Range times, const Extent& extent)
{
    switch (quantity.measure) {
    case Measure::Time: return times;
    case Measure::Position: return extent.position[quantity.axis];
    case Measure::Velocity: return extent.velocity[quantity.axis];
    case Measure::Acceleration: return extent.acceleration[quantity.axis];
    case Measure::Speed: return extent.speed;
    case Measure::Displacement: return displacementsWithin(extent.position, run);
    case Measure::Distance: break;
    }
    return {run.trajectory.at(times.min).distance, run.trajectory.at(times.max).distance};
}

} // namespace

const char* Quantity::unit() const
{
    switch (measure) {
    case Measure::Time: return unit::second;
    case Measure::Velocity:
    case Measure::Speed: return unit::velocity;
    case Measure::Acceleration: return unit::acceleration;
    default: return unit::metre;
    }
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
