#include "core/motion/state.h"

namespace kinetape {
namespace {

double parabolaLength(Vec2 first, Vec2 last, Vec2 acceleration, double seconds)
{
    const double a = length(acceleration);
    double startSpeed = length(first);
    const double speeds = startSpeed + length(last);
    if (a == 0 || speeds == 0)
        return speeds / 2 * seconds;

    // With u the velocity along the acceleration, p the velocity across it and s the speed,
    //     L = [u·s + p²·ln(u + s)] / 2a, taken between the two ends.
    // Both differences are rearranged below so that nothing cancels when a or p is small.
    double u = dot(first, acceleration) / a;
    const double gained = a * seconds;
    if (2 * u + gained < 0) { // the same curve, walked from its other end
        u = -u - gained;
        startSpeed = length(last);
    }
    const double ratio = (2 * u + gained) / speeds;
    const double straight = seconds * speeds * (1 + ratio * ratio) / 4;

    const double p = cross(first, acceleration) / a;
    if (std::abs(p) < 1e-10 * speeds)
        return straight;
    const double uPlusSpeed = u >= 0 ? u + startSpeed : p * p / (startSpeed - u);
    return straight + p * p * std::log1p(gained * (1 + ratio) / uPlusSpeed) / (2 * a);
}

} // namespace

State advanceUniformly(const State& start, double seconds)
{
    // v = v₀ + a·t        r = r₀ + (v₀ + v)·t / 2
    const Vec2 velocity = start.velocity + start.acceleration * seconds;
    return {
        .time = start.time + seconds,
        .position = start.position + (start.velocity + velocity) * (seconds / 2),
        .velocity = velocity,
        .acceleration = start.acceleration,
        .distance = start.distance + parabolaLength(start.velocity, velocity, start.acceleration, seconds),
    };
}

State advanceUniformlyTowards(const State& start, double seconds, Vec2 end)
{
    State state = advanceUniformly(start, seconds);
    for (const Axis axis : bothAxes)
        state.position[axis] = Range::between(start.position[axis], end[axis]).clamp(state.position[axis]);
    return state;
}

} // namespace kinetape
