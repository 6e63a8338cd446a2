#include "core/runs/measured_motion.h"

#include "core/motion/instant.h"
#include "core/motion/smoothing.h"

#include <memory>

namespace kinetape {
namespace {

using Knots = std::vector<State>;

/// By enough to divide by.
bool isLater(double time, double other)
{
    return time > other + 1e-9;
}

Knots knotsOf(const Measurement& measurement, std::span<const double> times, const Checkpoint& checkpoint)
{
    Knots knots;
    knots.reserve(times.size());
    std::size_t index = 0;
    for (const double time : times) {
        State& knot = knots.emplace_back(State{time});
        if (checkpoint && knots.size() % 4096 == 0)
            checkpoint();
        const Samples& samples = measurement.samples;
        for (double count = 1; index < samples.size() && !isLater(samples[index].time, time); ++index, ++count) {
            knot.position = knot.position + (samples[index].position - knot.position) * (1 / count);
            if (measurement.isOfVelocity())
                knot.velocity = knot.velocity + (measurement.velocities[index] - knot.velocity) * (1 / count);
        }
    }
    return knots;
}

Readings readingsOf(const Knots& knots, std::span<const double> times, Vec2 State::*member, Axis axis)
{
    Readings readings{times};
    readings.values.reserve(knots.size());
    for (const State& knot : knots)
        readings.values.push_back((knot.*member)[axis]);
    return readings;
}

/// The smaller of two accelerations, or none if they disagree, as they do at a corner.
Vec2 agreedOf(Vec2 a, Vec2 b)
{
    return {std::clamp(0.0, std::min(a.x, b.x), std::max(a.x, b.x)),
            std::clamp(0.0, std::min(a.y, b.y), std::max(a.y, b.y))};
}

/// The points are joined by straight lines. The rest comes from their trend, so that jitter adds no distance.
Trajectory throughPositions(const Measurement& measurement, std::span<const double> times, const Checkpoint& checkpoint)
{
    Knots knots = knotsOf(measurement, times, checkpoint);
    auto path = std::make_shared<std::vector<Vec2>>(knots.size());
    for (const Axis axis : measurement.axes) {
        const Readings readings = readingsOf(knots, times, &State::position, axis);
        const std::vector<Trend> trends = trendsOf(readings, noiseIn(readings), checkpoint);
        // The smooth path begins and ends on the points, so that it is never shorter than the displacement.
        const double atStart = readings.values.front() - trends.front().value;
        const double atEnd = readings.values.back() - trends.back().value;
        for (std::size_t index = 0; index < knots.size(); ++index) {
            knots[index].velocity[axis] = trends[index].slope;
            knots[index].acceleration[axis] = trends[index].curvature;
            (*path)[index][axis] = trends[index].value + std::lerp(atStart, atEnd, times[index] / times.back());
        }
    }
    const auto law = [ends = std::make_shared<const Knots>(knots), path](std::size_t segment, const State& start,
                                                                         double seconds) {
        const State& end = (*ends)[segment + 1];
        const double gap = end.time - start.time;
        const auto between = [&](Vec2 State::*member) {
            return start.*member + (end.*member - start.*member) * (seconds / gap);
        };
        // Δr = v₀·Δt + a·Δt²/2
        const Vec2 a = agreedOf(start.acceleration, end.acceleration);
        const Vec2 v0 = ((*path)[segment + 1] - (*path)[segment]) * (1 / gap) - a * (gap / 2);
        return State{start.time + seconds, between(&State::position), between(&State::velocity),
                     between(&State::acceleration),
                     start.distance + advanceUniformly({0, {}, v0, a}, seconds).distance};
    };
    return {std::move(knots), law, infinity, checkpoint};
}

Vec2 slopeOfVelocity(const State& start, const State& end)
{
    return (end.velocity - start.velocity) * (1 / (end.time - start.time));
}

/// A trajectory needs a knot wherever the body turns.
Knots withTurningPoints(const Knots& points)
{
    Knots knots{points.front()};
    for (std::size_t index = 1; index < points.size(); ++index) {
        const State& end = points[index];
        State start = points[index - 1];
        start.acceleration = slopeOfVelocity(start, end);
        std::vector<double> turns;
        for (const Axis axis : bothAxes) {
            if (start.velocity[axis] * end.velocity[axis] < 0)
                turns.push_back(-start.velocity[axis] / start.acceleration[axis]);
        }
        std::ranges::sort(turns);
        for (const double seconds : turns) {
            State turn = advanceUniformly(start, seconds);
            turn.acceleration = knots.back().acceleration;
            if (precedes(knots.back().time, turn.time) && precedes(turn.time, end.time))
                knots.push_back(turn);
        }
        knots.push_back(end);
    }
    return knots;
}

/// The velocities are joined by straight lines. Their slopes are the acceleration, but where they only show noise.
Trajectory throughVelocities(const Measurement& measurement, std::span<const double> times,
                             const Checkpoint& checkpoint)
{
    Knots points = knotsOf(measurement, times, checkpoint);
    for (const Axis axis : measurement.axes) {
        const Readings readings = readingsOf(points, times, &State::velocity, axis);
        const double noise = times.size() < 8 ? 0 : noiseIn(readings); // so few are the corners of a journey
        const std::vector<Trend> trends = trendsOf(readings, noise, checkpoint);
        for (std::size_t index = 0; index + 1 < points.size(); ++index) {
            const double own = slopeOfVelocity(points[index], points[index + 1])[axis];
            const double smooth = (trends[index].slope + trends[index + 1].slope) / 2;
            const bool isNoise = std::abs(own - smooth) * (times[index + 1] - times[index]) <= 6 * noise;
            points[index].acceleration[axis] = isNoise ? smooth : own;
        }
    }
    points.back().acceleration = points[points.size() - 2].acceleration;
    const auto knots = std::make_shared<const Knots>(withTurningPoints(points));
    return {*knots, [knots](std::size_t segment, const State& start, double seconds) {
                State moving = start;
                moving.acceleration = slopeOfVelocity(start, (*knots)[segment + 1]);
                moving = advanceUniformly(moving, seconds);
                moving.acceleration = start.acceleration;
                return moving;
            }};
}

/// Two times show a velocity and no more.
Trajectory straightThrough(Knots knots)
{
    knots.front().velocity = knots.back().velocity =
        (knots.back().position - knots.front().position) * (1 / knots.back().time);
    return Trajectory(std::move(knots));
}

} // namespace

std::vector<double> distinctTimesOf(const Samples& samples)
{
    std::vector<double> times;
    for (const Sample& sample : samples) {
        if (times.empty() || isLater(sample.time, times.back()))
            times.push_back(sample.time);
    }
    return times;
}

Trajectory trajectoryThrough(const Measurement& measurement, std::span<const double> times,
                             const Checkpoint& checkpoint)
{
    if (times.size() < 3)
        return straightThrough(knotsOf(measurement, times, checkpoint));
    return measurement.isOfVelocity() ? throughVelocities(measurement, times, checkpoint)
                                      : throughPositions(measurement, times, checkpoint);
}

} // namespace kinetape
