#include "core/motion/trajectory.h"

#include "core/motion/compensated_sum.h"
#include "core/motion/instant.h"
#include "core/motion/root.h"

#include <utility>

namespace kinetape {

constexpr std::size_t segmentsPerBlock = 16;

void Extent::include(const State& state)
{
    position.include(state.position);
    velocity.include(state.velocity);
    acceleration.include(state.acceleration);
    speed.include(state.speed());
}

void Extent::include(const Extent& other)
{
    position.include(other.position);
    velocity.include(other.velocity);
    acceleration.include(other.acceleration);
    speed.include(other.speed);
}

Trajectory::Trajectory(std::vector<State> knots) : Trajectory(std::move(knots), {}) {}

Trajectory::Trajectory(std::vector<State> knots, Law law, double period, const Checkpoint& checkpoint)
    : m_knots(std::move(knots)), m_law(std::move(law)), m_period(period)
{
    CompensatedSum travelled;
    for (std::size_t segment = 0; segment + 1 < m_knots.size(); ++segment) {
        State& start = m_knots[segment];
        start.distance = 0;
        const State end = endOf(segment);
        start.distance = travelled.value();
        travelled = travelled + end.distance;

        if (start.time < m_period) {
            m_blocks.resize(segment / segmentsPerBlock + 1);
            m_blocks.back().include(extentBetween(segment, start, end));
        }
        if (checkpoint && segment % 2048 == 0)
            checkpoint();
    }
    m_knots.back().distance = travelled.value();

    m_bounds.include(m_knots.back());
    for (const Extent& block : m_blocks)
        m_bounds.include(block);
}

std::size_t Trajectory::knotAt(double time) const
{
    const auto hasBegun = [time](const State& knot) { return !precedes(time, knot.time); };
    const auto next = std::partition_point(m_knots.begin() + 1, m_knots.end(), hasBegun);
    return static_cast<std::size_t>(next - m_knots.begin()) - 1;
}

State Trajectory::at(double time) const
{
    const std::size_t knot = knotAt(time);
    if (knot + 1 == m_knots.size() || !precedes(m_knots[knot].time, time))
        return m_knots[knot];
    return within(knot, time);
}

State Trajectory::arrivingAt(double time) const
{
    const std::size_t knot = knotAt(time);
    const bool isJoint = knot > 0 && knot + 1 < m_knots.size() && sameInstant(m_knots[knot].time, time);
    return isJoint ? endOf(knot - 1) : at(time);
}

std::optional<State> Trajectory::turnBetween(std::size_t segment, const State& first, const State& last,
                                             const auto& slope) const
{
    if (!m_law || signOf(slope(first)) * signOf(slope(last)) >= 0)
        return std::nullopt;
    const double time = rootWithin({first.time, last.time}, slope(first), slope(last),
                                   [&](double when) { return slope(within(segment, when)); });
    const bool isInside = precedes(first.time, time) && precedes(time, last.time);
    return isInside ? std::optional(within(segment, time)) : std::nullopt;
}

Extent Trajectory::extentBetween(std::size_t segment, const State& first, const State& last) const
{
    Extent extent;
    extent.include(first);
    extent.include(last);
    if (!m_law || !precedes(first.time, last.time))
        return extent;

    const auto includeTurn = [&](const auto& slope) {
        if (const std::optional<State> turn = turnBetween(segment, first, last, slope))
            extent.include(*turn);
    };
    includeTurn([](const State& state) { return dot(state.velocity, state.acceleration); });
    const State middle = within(segment, (first.time + last.time) / 2);
    for (const Axis axis : bothAxes) {
        includeTurn([axis](const State& state) { return state.velocity[axis]; });
        includeTurn([axis](const State& state) { return state.acceleration[axis]; });

        // The slope of the acceleration is not known, so its peak is searched for where it bulges enough to have one.
        const Range ends = Range::between(first.acceleration[axis], last.acceleration[axis]);
        const double bulge = middle.acceleration[axis] - ends.middle();
        if (std::abs(bulge) > ends.size() / 8 + 1e-9 * ends.magnitude()) {
            const auto height = [&](double time) { return bulge * within(segment, time).acceleration[axis]; };
            extent.include(within(segment, peakWithin({first.time, last.time}, height)));
        }
    }
    return extent;
}

Extent Trajectory::extent(Range times) const
{
    if (std::min(times.max, duration()) - times.min >= m_period)
        return m_bounds;

    Extent result;
    State first = at(times.min);
    const std::size_t last = knotAt(times.max);
    for (std::size_t segment = knotAt(times.min); segment < last; first = m_knots[segment]) {
        const bool isWholeBlock = segment % segmentsPerBlock == 0 && segment + segmentsPerBlock <= last
                               && m_knots[segment].time >= times.min && std::isinf(m_period);
        result.include(isWholeBlock ? m_blocks[segment / segmentsPerBlock]
                                    : extentBetween(segment, first, endOf(segment)));
        segment += isWholeBlock ? segmentsPerBlock : 1;
    }
    result.include(extentBetween(last, first, at(times.max)));
    return result;
}

Box Trajectory::placesBetween(Range times) const
{
    const State first = at(times.min);
    const State last = arrivingAt(times.max);
    Box places = Box::between(first.position, last.position);
    for (const Axis axis : bothAxes) {
        if (first.velocity[axis] * last.velocity[axis] >= 0)
            continue;
        if (const auto turn = turnBetween(knotAt(times.min), first, last,
                                          [axis](const State& state) { return state.velocity[axis]; }))
            places.include(turn->position);
    }
    return places;
}

void Trajectory::forEachOneWayStretch(Axis axis, Range times,
                                      const std::function<void(const State&, const State&)>& visit) const
{
    State first = at(times.min);
    for (std::size_t segment = knotAt(times.min); segment + 1 < m_knots.size() && first.time < times.max;
         first = m_knots[++segment]) {
        const State& next = m_knots[segment + 1];
        const State last = times.max < next.time ? within(segment, times.max) : m_law ? endOf(segment) : next;
        if (const auto turn =
                turnBetween(segment, first, last, [axis](const State& state) { return state.velocity[axis]; }))
            visit(std::exchange(first, *turn), *turn);
        visit(first, last);
    }
}

State Trajectory::within(std::size_t segment, double time) const
{
    const State& start = m_knots[segment];
    State state = m_law ? m_law(segment, start, time - start.time)
                        : advanceUniformlyTowards(start, time - start.time, m_knots[segment + 1].position);
    state.time = time;
    return state;
}

State Trajectory::endOf(std::size_t segment) const
{
    const State& next = m_knots[segment + 1];
    State end = within(segment, next.time);
    end.position = next.position;
    return end;
}

} // namespace kinetape
