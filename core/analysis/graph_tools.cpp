#include "core/analysis/graph_tools.h"

#include "core/motion/compensated_sum.h"
#include "core/motion/instant.h"

#include <utility>

namespace kinetape {
namespace {

double changeOf(Quantity quantity, const Run& run, Range times)
{
    return valueOf(quantity, run, run.trajectory.at(times.max)) - valueOf(quantity, run, run.trajectory.at(times.min));
}

/// Measured positions jitter to and fro, so the way that was travelled twice is taken from the velocity.
double measuredDistance(Axis axis, const Run& run, Range times)
{
    const Trajectory& trajectory = run.trajectory;
    double forwards = 0;
    double backwards = 0;
    State last = trajectory.at(times.min);
    const auto moveTo = [&](const State& state) {
        // Where the velocity changes sign, each side of the axis has a triangle.
        const Range velocities = Range::between(last.velocity[axis], state.velocity[axis]);
        const double seconds = state.time - std::exchange(last, state).time;
        if (velocities.min * velocities.max >= 0) {
            (velocities.max > 0 ? forwards : backwards) += std::abs(velocities.middle()) * seconds;
        } else {
            forwards += velocities.max * velocities.max / velocities.size() * seconds / 2;
            backwards += velocities.min * velocities.min / velocities.size() * seconds / 2;
        }
    };
    const std::size_t first = trajectory.knotAt(times.min);
    std::ranges::for_each(trajectory.knots().subspan(first + 1, trajectory.knotAt(times.max) - first), moveTo);
    moveTo(trajectory.at(times.max));
    return std::abs(changeOf({Measure::Position, axis}, run, times)) + 2 * std::min(forwards, backwards);
}

} // namespace

Quantity rateOf(Quantity quantity)
{
    return {quantity.measure == Measure::Position ? Measure::Velocity : Measure::Acceleration, quantity.axis};
}

double chordSlope(Quantity quantity, const Run& run, Range times)
{
    if (sameInstant(times.min, times.max)) // the chord has become the tangent
        return valueOf(rateOf(quantity), run, run.trajectory.at(times.min));
    return changeOf(quantity, run, times) / times.size();
}

VelocityArea areaUnderVelocity(Axis axis, const Run& run, Range times)
{
    if (run.measurement)
        return {changeOf({Measure::Position, axis}, run, times), measuredDistance(axis, run, times)};
    // The body moves one way between knots, so the distance is the sum of the steps between them.
    const Trajectory& trajectory = run.trajectory;
    CompensatedSum distance;
    double position = trajectory.at(times.min).position[axis];
    const auto moveTo = [&](const State& state) {
        distance = distance + std::abs(state.position[axis] - position);
        position = state.position[axis];
    };
    const std::size_t first = trajectory.knotAt(times.min);
    for (const State& knot : trajectory.knots().subspan(first + 1, trajectory.knotAt(times.max) - first))
        moveTo(knot);
    moveTo(trajectory.at(times.max));
    return {changeOf({Measure::Position, axis}, run, times), distance.value()};
}

AccelerationArea areaUnderAcceleration(Axis axis, const Run& run, Range times)
{
    const auto later = eventsAfter(run.events, times.min);
    CompensatedSum jumps;
    std::int64_t count = 0;
    for (const Event& event : later.first(later.size() - eventsAfter(later, times.max).size())) {
        jumps = jumps + event.jump(axis);
        count += event.jump(axis) != 0 ? 1 : 0;
    }
    return {changeOf({Measure::Velocity, axis}, run, times) - jumps.value(), jumps.value(), count};
}

} // namespace kinetape
