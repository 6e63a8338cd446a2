#include "core/motion/axis_solver.h"

#include "core/motion/instant.h"

namespace kinetape {

// Dying bounces leave the list of events when they get lower than this…
constexpr double lowestListedBounce = 1e-12; // m
// …but are followed a little further, until their velocity is too small to show as an error.
constexpr double slowestFollowedBounce = 1e-10; // m/s
constexpr int mostUnlistedBounces = 200'000;

AxisSolver::AxisSolver(Axis axis, const AxisSetup& setup)
    : m_axis(axis), m_setup(setup), m_now{setup.position, setup.velocity}, m_delayed(setup.delay > 0)
{
    if (setup.atWall == EventKind::Land && setup.position == setup.walls.min && setup.velocity <= 0) {
        m_now.acceleration = setup.acceleration;
        m_next = {Cause::Impact, m_time, setup.position, setup.velocity};
        return;
    }
    beginFlight(m_delayed ? 0 : setup.acceleration);
    m_next = plan();
}

AxisState AxisSolver::at(double time) const
{
    if (sameInstant(time, nextTime()))
        return {m_next.position, m_next.velocity, m_now.acceleration};
    const double elapsed = -(m_time + -time).value();
    const double velocity = m_now.velocity + m_now.acceleration * elapsed;
    const double position = m_now.position + (m_now.velocity + velocity) * elapsed / 2;
    return {m_setup.walls.clamp(position), velocity, m_now.acceleration};
}

AxisState AxisSolver::advance()
{
    m_time = m_next.time;
    m_now.position = m_next.position;
    m_now.velocity = m_next.velocity;
    m_settlingTime.reset();
    if (m_next.cause == Cause::Impact)
        rebound();
    if (m_next.cause == Cause::DelayOver) {
        m_delayed = false;
        beginFlight(m_setup.acceleration);
    }
    m_next = plan();
    return m_now;
}

void AxisSolver::beginFlight(double acceleration)
{
    const double wallAhead = acceleration > 0 ? m_setup.walls.max : m_setup.walls.min;
    const bool heldByWall = m_now.velocity == 0 && m_now.position == wallAhead;
    m_now.acceleration = heldByWall ? 0 : acceleration;
    m_anchor = m_now;
}

void AxisSolver::rebound()
{
    const double arrival = m_now.velocity;
    const double speed = m_setup.speedAfterImpact(std::abs(arrival));
    m_now.velocity = -signOf(arrival) * speed;
    if (speed != std::abs(arrival))
        m_anchor = m_now;

    const bool diesAway = signOf(m_now.acceleration) == signOf(arrival) && m_setup.rebound < 1;
    if (!diesAway)
        return;

    // The coming bounce lasts T = 2v/a and rises vT/4. With those after it, that makes T / (1 − e).
    const double flight = 2 * speed / std::abs(m_now.acceleration);
    const bool unlisted = speed * flight / 4 < lowestListedBounce;
    m_unlistedBounces += unlisted ? 1 : 0;
    const bool tooBrief = sameInstant(m_time.value(), m_time.value() + flight / 4);
    if (tooBrief || (unlisted && speed < slowestFollowedBounce) || m_unlistedBounces > mostUnlistedBounces) {
        m_settlingTime = flight / (1 - m_setup.rebound);
        m_now = {.position = m_now.position};
    }
}

AxisSolver::Change AxisSolver::plan() const
{
    if (m_settlingTime)
        return {Cause::Settled, m_time + *m_settlingTime, m_now.position, 0};

    const Change change = planFlight();
    if (!m_delayed || !precedes(m_setup.delay, change.time.value()))
        return change;
    const double position = m_now.position + m_now.velocity * (m_setup.delay - m_time.value());
    return {Cause::DelayOver, CompensatedSum(m_setup.delay), m_setup.walls.clamp(position), m_now.velocity};
}

AxisSolver::Change AxisSolver::planFlight() const
{
    const auto [x, v, a] = m_now;
    const int heading = signOf(v != 0 ? v : a);
    if (heading == 0)
        return {};

    const double wall = heading > 0 ? m_setup.walls.max : m_setup.walls.min;
    if (const double arrival = heading * speedAt(wall); arrival != 0) {
        // The root of Δx = v·t + a·t²/2 in the form that cannot cancel: t = 2Δx / (v + v′).
        // From rest, t = v′/a also holds for a bounce too low to show in x.
        const double seconds = v == 0 ? arrival / a : 2 * (wall - x) / (v + arrival);
        return {Cause::Impact, m_time + seconds, wall, arrival};
    }
    if (signOf(a) != -heading)
        return {};

    // v = 0 after t = −v/a, having covered v·t/2.
    const double seconds = -v / a;
    return {Cause::Turn, m_time + seconds, m_setup.walls.clamp(x + v * seconds / 2), 0};
}

/// Zero for a wall that is out of reach, or that is reached with no speed but rounding error.
double AxisSolver::speedAt(double wall) const
{
    const auto [x, v, a] = m_anchor;
    if (std::isinf(wall))
        return 0;
    if (wall == x || a == 0)
        return std::abs(v);

    // v′² = v² + 2a·Δx
    const double gained = 2 * a * (wall - x);
    const double rounding =
        8 * std::numeric_limits<double>::epsilon() * (v * v + 2 * std::abs(a) * (std::abs(wall) + std::abs(x)));
    return gained < 0 && v * v + gained <= rounding ? 0 : std::sqrt(v * v + gained);
}

} // namespace kinetape
