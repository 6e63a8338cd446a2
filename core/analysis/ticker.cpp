#include "core/analysis/ticker.h"

#include "core/analysis/round_numbers.h"

#include <utility>

namespace kinetape {

Axis tapeAxisFor(const Body& body, std::optional<Axis> wanted)
{
    if (body.alongTape)
        return Axis::X;
    if (wanted && body.uses(*wanted))
        return *wanted;
    const Box& reach = body.trajectory.bounds().position;
    return reach.x.size() == 0 && reach.y.size() > 0 ? Axis::Y : body.axes.front();
}

TickTimes tickTimesOf(const Run& run, double rate)
{
    const std::vector<double>& times = run.pointTimes;
    return times.empty() ? TickTimes{rate} : TickTimes{static_cast<double>(times.size() - 1) / run.duration(), times};
}

std::size_t Dots::countBy(double time) const
{
    const auto isMade = [time](const Dot& dot) { return !precedes(time, dot.time); };
    return static_cast<std::size_t>(std::ranges::partition_point(list, isMade) - list.begin());
}

Ticker::Ticker(SharedRun run, double rate, std::optional<Axis> axis, std::size_t body)
    : m_run(std::move(run)), m_body(m_run->bodies.at(body)), m_tickTimes(tickTimesOf(*m_run, rate)),
      m_axis(tapeAxisFor(m_body, axis))
{
    m_passes = {{{0, m_run->duration()}}};
    m_laps = {0};
    if (m_run->measurement())
        findMeasuredPasses();
    else
        findPasses();
}

/// Measured points are noisy, so a reversal counts only after 1/25 of the whole range. The run is a single lap.
void Ticker::findMeasuredPasses()
{
    const double reversalThreshold = tapeTrajectory().bounds().position[m_axis].size() / 25;
    State farthest = tapeTrajectory().knots().front();
    for (const State& knot : tapeTrajectory().knots()) {
        const double moved = (knot.position - farthest.position)[m_axis];
        const int direction = m_passes.back().direction;
        if (moved * direction > 0) {
            farthest = knot;
        } else if (std::abs(moved) > reversalThreshold) {
            if (direction != 0) {
                m_passes.back().times.max = farthest.time;
                m_passes.push_back({{farthest.time, m_run->duration()}});
            }
            m_passes.back().direction = signOf(moved);
            farthest = knot;
        }
    }
}

void Ticker::findPasses()
{
    // The stage draws its trail in laps. A lap is a pass, except that short passes are joined, so that dying bounces
    // do not wipe the trail, and very eventful ones are split, so that it stays quick to draw.
    constexpr std::size_t mostTurnsPerLap = 60; // on the other axis
    const Axis other = m_axis == Axis::X ? Axis::Y : Axis::X;
    int otherDirection = 0;
    const double shortestLap = tapeTrajectory().bounds().position[m_axis].size() / 2;
    const double slightest = tapeTrajectory().bounds().position[other].size() / 1000;
    double lapLength = 0;
    std::size_t lapTurns = 0;

    tapeTrajectory().forEachOneWayStretch(m_axis, {0, m_run->duration()}, [&](const State& start, const State& end) {
        const Vec2 moved = end.position - start.position;
        const double velocity = start.velocity[m_axis];
        const int direction = signOf(moved[m_axis] != 0 ? moved[m_axis]
                                     : velocity != 0    ? velocity
                                                        : start.acceleration[m_axis]);
        const bool reverses = direction * m_passes.back().direction < 0;
        if (reverses) {
            m_passes.back().times.max = start.time;
            m_passes.push_back({{start.time, m_run->duration()}});
        }
        if (direction != 0)
            m_passes.back().direction = direction;

        if ((reverses && lapLength >= shortestLap) || lapTurns >= mostTurnsPerLap) {
            m_laps.push_back(start.time);
            lapLength = 0;
            lapTurns = 0;
        }
        lapLength += std::abs(moved[m_axis]);
        if (std::abs(moved[other]) > slightest
            && signOf(moved[other]) != std::exchange(otherDirection, signOf(moved[other])))
            ++lapTurns;
    });
}

std::size_t Ticker::passAt(double time) const
{
    const auto hasBegun = [time](const Pass& pass) { return !precedes(time, pass.times.min); };
    const auto next = std::partition_point(m_passes.begin() + 1, m_passes.end(), hasBegun);
    return static_cast<std::size_t>(next - m_passes.begin()) - 1;
}

Range Ticker::trailAround(double time) const
{
    constexpr std::ptrdiff_t lapsBehind = 3;
    constexpr std::ptrdiff_t lapsAhead = 2;
    const auto next = std::ranges::upper_bound(m_laps, time);
    return {next - m_laps.begin() > lapsBehind ? next[-lapsBehind - 1] : 0,
            m_laps.end() - next > lapsAhead ? next[lapsAhead] : m_run->duration()};
}

Dot Ticker::dotAt(std::int64_t tick) const
{
    const double time = m_tickTimes.timeOf(tick);
    const Vec2 position = m_body.trajectory.at(time).position;
    const bool returning = m_passes[passAt(time)].direction != m_passes.front().direction;
    return {tick, time, position, followsACurve() ? placeAt(time) : position[m_axis], returning};
}

double Ticker::thinningSpeed(double ownSpeed) const
{
    const auto topSpeed = [](const Body& body) { return body.trajectory.bounds().speed.max; };
    return m_run->bodies.size() == 1 ? ownSpeed : topSpeed(*std::ranges::max_element(m_run->bodies, {}, topSpeed));
}

Dots Ticker::dots(Range times, double speed, double smallestGap) const
{
    // A body that has come to rest for good makes one more dot; the others would only cover it.
    const Trajectory& trajectory = tapeTrajectory();
    const State& lastLeg = trajectory.knots()[trajectory.knotAt(times.max * (1 - 1e-9))];
    std::int64_t last = m_tickTimes.lastBy(times.max);
    if (lastLeg.velocity == Vec2{} && lastLeg.acceleration == Vec2{} && trajectory.at(times.max).speed() == 0)
        last = std::min(last, m_tickTimes.firstFrom(std::max(times.min, lastLeg.time)));
    const std::int64_t first = m_tickTimes.firstFrom(times.min);

    constexpr double mostDots = 2000;
    const auto count = static_cast<double>(last - first + 1);
    const double crowding = speed > 0 ? std::min(smallestGap * m_tickTimes.rate / speed, count) : 0;
    Dots result{.stride = std::llround(roundUp125(std::max({1.0, crowding, count / mostDots})))};
    for (auto tick = (first + result.stride - 1) / result.stride * result.stride; tick <= last; tick += result.stride) {
        result.list.push_back(dotAt(tick));
    }
    return result;
}

std::optional<double> Ticker::gapBefore(const Dot& dot, const Pass& pass) const
{
    if (dot.tick <= m_tickTimes.firstFrom(pass.times.min))
        return std::nullopt;
    return std::abs(dot.along - placeAt(m_tickTimes.timeOf(dot.tick - 1)));
}

} // namespace kinetape
