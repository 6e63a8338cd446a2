#include "core/analysis/graph_tools.h"

#include "core/motion/compensated_sum.h"
#include "core/motion/instant.h"

#include <utility>

namespace kinetape {
namespace {

double changeOf(Quantity quantity, const Run& run, Range times)
{
    return valueAt(quantity, run, times.max) - valueAt(quantity, run, times.min);
}

/// Measured positions are noisy, so the distance travelled out and back is found from the velocity.
double measuredDistance(Axis axis, const Run& run, Range times)
{
    const Trajectory& trajectory = run.trajectory();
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
    return {quantity.measure == Measure::Position ? Measure::Velocity : Measure::Acceleration, quantity.axis,
            quantity.body};
}

double chordSlope(Quantity quantity, const Run& run, Range times)
{
    if (sameInstant(times.min, times.max)) // the chord has become the tangent
        return valueAt(rateOf(quantity), run, times.min);
    return changeOf(quantity, run, times) / times.size();
}

VelocityArea areaUnderVelocity(Quantity velocity, const Run& run, Range times)
{
    const Axis axis = velocity.axis;
    const double displacement = changeOf({Measure::Position, axis, velocity.body}, run, times);
    if (run.measurement())
        return {displacement, measuredDistance(axis, run, times)};

    CompensatedSum distance;
    trajectoryOf(velocity, run).forEachOneWayStretch(axis, times, [&](const State& from, const State& to) {
        distance = distance + std::abs(to.position[axis] - from.position[axis]);
    });
    return {displacement, distance.value()};
}

AccelerationArea areaUnderAcceleration(Quantity acceleration, const Run& run, Range times)
{
    CompensatedSum jumps;
    std::int64_t count = 0;
    for (const Event& event : eventsBetween(run.events, times)) {
        const double jump = event.body == acceleration.body ? event.jump(acceleration.axis) : 0;
        jumps = jumps + jump;
        count += jump != 0 ? 1 : 0;
    }
    const double change = changeOf({Measure::Velocity, acceleration.axis, acceleration.body}, run, times);
    return {change - jumps.value(), jumps.value(), count};
}

} // namespace kinetape
