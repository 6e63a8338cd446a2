#include "core/analysis/trace.h"

#include "core/motion/instant.h"

namespace kinetape {

Trace Trace::ofDots(const SharedRun& run, double tickerRate, std::size_t body)
{
    Trace trace(run, tickerRate, body);
    trace.m_points = run->samples();
    return trace;
}

Trace Trace::within(double until, std::set<Measure> withheld) const
{
    Trace part = *this;
    part.m_until = until;
    part.m_withheld = std::move(withheld);
    return part;
}

Trace Trace::atRate(double rate) const
{
    Trace even = *this;
    even.m_rate = rate;
    even.m_points = {};
    return even;
}

std::int64_t Trace::rows() const
{
    return rowAt(m_run->duration()) + 1;
}

std::int64_t Trace::rowAt(double time) const
{
    time = std::min(time, m_until);
    if (!isOfPoints())
        return precedes(time, m_run->duration()) ? TickTimes{m_rate}.lastBy(time)
                                                 : TickTimes{m_rate}.firstFrom(m_run->duration());
    const auto isReached = [&](const Sample& point) {
        return !precedes(time, point.time) || time >= m_run->duration();
    };
    return std::ranges::partition_point(m_points, isReached) - m_points.begin() - 1;
}

State Trace::row(std::int64_t index) const
{
    const Sample* point = isOfPoints() ? &m_points[static_cast<std::size_t>(index)] : nullptr;
    const double time = point ? point->time : std::min(TickTimes{m_rate}.timeOf(index), m_run->duration());
    State state = m_run->bodies[m_body].trajectory.at(time);
    state.time = time;
    if (point) // two points may share a time, where the trajectory has only one position
        state.position = point->position;
    return without(m_withheld, state);
}

std::optional<double> Trace::valueIn(std::int64_t index, Quantity quantity) const
{
    const double value = valueOf(quantity, *m_run, row(index));
    return std::isnan(value) ? std::nullopt : std::optional(value);
}

State without(const std::set<Measure>& withheld, State state)
{
    constexpr double none = std::numeric_limits<double>::quiet_NaN();
    if (withheld.contains(Measure::Position)) {
        state.position = {none, none};
        state.distance = none;
    }
    if (withheld.contains(Measure::Velocity))
        state.velocity = {none, none};
    if (withheld.contains(Measure::Acceleration))
        state.acceleration = {none, none};
    return state;
}

} // namespace kinetape
