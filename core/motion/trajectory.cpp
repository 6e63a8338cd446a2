#include "core/motion/trajectory.h"

#include "core/motion/compensated_sum.h"
#include "core/motion/instant.h"

namespace kinetape {

constexpr std::size_t segmentsPerBlock = 64;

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

Trajectory::Trajectory(std::vector<State> knots, Law law)
    : m_knots(std::move(knots)), m_law(std::move(law)), m_blocks(m_knots.size() / segmentsPerBlock + 1)
{
    CompensatedSum travelled;
    for (std::size_t segment = 0; segment + 1 < m_knots.size(); ++segment) {
        State& start = m_knots[segment];
        start.distance = 0;
        const State end = endOf(segment);
        start.distance = travelled.value();
        travelled = travelled + end.distance;

        Extent& block = m_blocks[segment / segmentsPerBlock];
        block.include(start);
        block.include(end);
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

Extent Trajectory::extent(Range times) const
{
    Extent result;
    result.include(at(times.min));
    result.include(at(times.max));
    const std::size_t last = knotAt(times.max);
    for (std::size_t segment = knotAt(times.min); segment < last;) {
        const bool wholeBlock =
            segment % segmentsPerBlock == 0 && segment + segmentsPerBlock <= last && m_knots[segment].time >= times.min;
        if (wholeBlock)
            result.include(m_blocks[segment / segmentsPerBlock]);
        else
            result.include(endOf(segment));
        segment += wholeBlock ? segmentsPerBlock : 1;
        result.include(m_knots[segment]);
    }
    return result;
}

State Trajectory::within(std::size_t segment, double time) const
{
    const State& start = m_knots[segment];
    State state = m_law ? m_law(segment, start, time - start.time) : coast(start, time - start.time);
    state.time = time;
    // Staying between the segment's ends keeps rounding from carrying the body through a wall.
    const Vec2 end = m_knots[segment + 1].position;
    for (const Axis axis : bothAxes)
        state.position[axis] = Range::between(start.position[axis], end[axis]).clamp(state.position[axis]);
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
