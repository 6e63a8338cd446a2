// Motion along one axis between two walls, solved exactly from one change to the next.
#pragma once

#include "core/motion/compensated_sum.h"
#include "core/motion/setup.h"

namespace kinetape {

struct AxisState {
    double position = 0;
    double velocity = 0;
    double acceleration = 0;
};

class AxisSolver {
public:
    AxisSolver(Axis axis, const AxisSetup& setup);

    /// When the motion next changes: infinity if it never does.
    double nextTime() const { return m_next.time.value(); }
    /// The kind of event that the next change is, or none if it is not listed as an event.
    std::optional<EventKind> nextEvent() const
    {
        if (m_next.cause == Cause::Settled)
            return EventKind::Rest;
        if (m_unlistedBounces > 0)
            return std::nullopt;
        if (m_next.cause == Cause::Impact)
            return m_setup.atWall;
        if (m_next.cause != Cause::Turn)
            return std::nullopt;
        if (m_setup.stopsAtRest)
            return EventKind::Stop;
        return m_axis == Axis::Y && m_now.velocity > 0 ? EventKind::Apex : EventKind::Turn;
    }
    /// The state at a time up to the next change, before that change takes effect.
    AxisState at(double time) const;
    /// Passes the next change, and returns the state just after it.
    AxisState advance();

private:
    enum class Cause : std::uint8_t { Nothing, DelayOver, Turn, Impact, Settled };
    struct Change {
        Cause cause = Cause::Nothing;
        CompensatedSum time{infinity};
        double position = 0;
        double velocity = 0; // on arrival
    };

    void beginFlight(double acceleration);
    void rebound();
    Change plan() const;
    Change planFlight() const;
    double speedAt(double wall) const;

    Axis m_axis;
    AxisSetup m_setup;
    CompensatedSum m_time;
    AxisState m_now;
    /// The state when the energy last changed. Every speed is worked out from it, so elastic bounces never drift.
    AxisState m_anchor;
    bool m_delayed;
    int m_unlistedBounces = 0;
    std::optional<double> m_settlingTime;
    Change m_next;
};

} // namespace kinetape
