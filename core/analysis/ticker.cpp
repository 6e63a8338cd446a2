#include "core/analysis/ticker.h"

#include "core/analysis/round_numbers.h"

#include <utility>

namespace kinetape {

Axis tapeAxisFor(const Run& run, std::optional<Axis> wanted)
{
    if (wanted && run.uses(*wanted))
        return *wanted;
    const Box& reach = run.trajectory.bounds().position;
    return reach.x.size() == 0 && reach.y.size() > 0 ? Axis::Y : run.axes.front();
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

Ticker::Ticker(SharedRun run, double rate, std::optional<Axis> axis)
    : m_run(std::move(run)), m_tickTimes(tickTimesOf(*m_run, rate)), m_axis(tapeAxisFor(*m_run, axis))
{
    m_passes = {{{0, m_run->duration()}}};
    m_laps = {0};
    if (m_run->measurement)
        findMeasuredPasses();
    else
        findPasses();
}

/// Measured points jitter, so the body has turned only once it has come back a fair way. They are all one lap.
void Ticker::findMeasuredPasses()
{
    const double fairWay = m_run->trajectory.bounds().position[m_axis].size() / 25;
    State farthest = m_run->trajectory.knots().front();
    for (const State& knot : m_run->trajectory.knots()) {
        const double moved = (knot.position - farthest.position)[m_axis];
        const int direction = m_passes.back().direction;
        if (moved * direction > 0) {
            farthest = knot;
        } else if (std::abs(moved) > fairWay) {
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
    // A lap is a pass, except that short passes are joined, so that dying bounces do not wipe the
    // trail, and very eventful ones are split, so that it stays quick to draw.
    constexpr std::size_t mostTurnsPerLap = 60; // on the other axis
    const Axis other = m_axis == Axis::X ? Axis::Y : Axis::X;
    int otherDirection = 0;
    const double shortestLap = m_run->trajectory.bounds().position[m_axis].size() / 2;
    const double slightest = m_run->trajectory.bounds().position[other].size() / 1000;
    double lapLength = 0;
    std::size_t lapTurns = 0;

    const auto knots = m_run->trajectory.knots();
    for (std::size_t segment = 0; segment + 1 < knots.size(); ++segment) {
        const State& start = knots[segment];
        const double velocity = start.velocity[m_axis];
        const Vec2 moved = knots[segment + 1].position - start.position;
        const int direction = signOf(velocity != 0 ? velocity : start.acceleration[m_axis]);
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
    }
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

Dots Ticker::dots(Range times, double speed, double smallestGap) const
{
    // A body that has come to rest for good makes one more dot; the others would only cover it.
    const Trajectory& trajectory = m_run->trajectory;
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
        const double time = m_tickTimes.timeOf(tick);
        const bool returning = m_passes[passAt(time)].direction != m_passes.front().direction;
        result.list.push_back({tick, time, trajectory.at(time).position, returning});
    }
    return result;
}

std::optional<double> Ticker::gapBefore(const Dot& dot, const Pass& pass) const
{
    if (dot.tick <= m_tickTimes.firstFrom(pass.times.min))
        return std::nullopt;
    const Vec2 previous = m_run->trajectory.at(m_tickTimes.timeOf(dot.tick - 1)).position;
    return std::abs((dot.position - previous)[m_axis]);
}

} // namespace kinetape
