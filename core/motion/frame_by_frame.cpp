#include "core/motion/frame_by_frame.h"

#include "core/motion/instant.h"

namespace kinetape {
namespace {

class GameLoop {
public:
    GameLoop(const MotionSetup& setup, double frameRate) : m_setup(setup), m_tickTimes{frameRate} {}

    Motion run(double until, const Checkpoint& checkpoint)
    {
        std::vector<State> knots;
        State body{.position = {m_setup.x.position, m_setup.y.position},
                   .velocity = {m_setup.x.velocity, m_setup.y.velocity}};
        const double dt = m_tickTimes.timeOf(1);
        for (std::int64_t frame = 1; frame <= m_tickTimes.firstFrom(until) && !m_ending; ++frame) {
            // v += a·dt, then s += v·dt
            const Vec2 before = body.velocity;
            const Vec2 velocity = accelerated(body, dt);
            if (hasDiverged(velocity, body.time + dt))
                break;
            body.velocity = velocity;
            brake(body, before);
            knots.push_back(body);
            body.position = body.position + body.velocity * dt;
            body.time = m_tickTimes.timeOf(frame);
            for (const Axis axis : bothAxes)
                collide(body, axis);
            if (checkpoint && frame % 2048 == 0)
                checkpoint();
        }
        knots.push_back(body);
        m_events.push_back(Event::of(m_ending.value_or(EventKind::End), Axis::X, body));
        return {Trajectory(std::move(knots)), std::move(m_events)};
    }

private:
    Vec2 accelerated(const State& body, double dt)
    {
        Vec2 acceleration;
        for (const Axis axis : bothAxes)
            acceleration[axis] = precedes(body.time, m_setup[axis].delay) ? 0 : m_setup[axis].acceleration;
        if (m_setup.air)
            acceleration = acceleration + m_setup.air->drag(body.velocity - Vec2{m_setup.air->wind, 0});
        if (const Leg* leg = legAt(body.time)) {
            if (leg->holdsVelocity)
                return {leg->value, 0};
            acceleration.x = leg->value;
        }
        return body.velocity + acceleration * dt;
    }

    const Leg* legAt(double time)
    {
        const Legs& legs = m_setup.legs;
        while (m_leg + 1 < legs.size() && !precedes(time, m_legStart + legs[m_leg].seconds))
            m_legStart += legs[m_leg++].seconds;
        return legs.empty() ? nullptr : &legs[m_leg];
    }

    /// Drag that is too strong for the frame rate overshoots by more on each frame, until numbers overflow.
    bool hasDiverged(Vec2 velocity, double time) const
    {
        if (!m_setup.air)
            return false;
        const Vec2 wind{m_setup.air->wind, 0};
        const double possible =
            length(Vec2{m_setup.x.velocity, m_setup.y.velocity} - wind) - m_setup.y.acceleration * time;
        return length(velocity - wind) > 3 * possible;
    }

    void brake(State& body, Vec2 before)
    {
        if (m_setup.x.stopsAtRest && before.x != 0 && signOf(body.velocity.x) != signOf(before.x)) {
            body.velocity.x = 0;
            m_ending = EventKind::Stop;
        }
    }

    void collide(State& body, Axis axis)
    {
        const AxisSetup& rules = m_setup[axis];
        if (rules.walls.contains(body.position[axis]))
            return;
        body.position[axis] = rules.walls.clamp(body.position[axis]);
        if (rules.atWall->endsRun) {
            m_ending = rules.atWall;
            return;
        }
        const Vec2 before = body.velocity;
        body.velocity[axis] = -signOf(before[axis]) * rules.speedAfterImpact(std::abs(before[axis]));
        m_events.push_back({body.time, rules.atWall, axis, body.position, before, body.velocity});
    }

    const MotionSetup& m_setup;
    TickTimes m_tickTimes;
    std::vector<Event> m_events;
    std::optional<EventKind> m_ending;
    std::size_t m_leg = 0;
    double m_legStart = 0;
};

} // namespace

Motion solveFrameByFrame(const MotionSetup& setup, double frameRate, double until, const Checkpoint& checkpoint)
{
    return GameLoop(setup, frameRate).run(until, checkpoint);
}

double largestError(const Trajectory& twin, const Trajectory& exact)
{
    double largest = 0;
    for (const State& frame : twin.knots()) {
        if (!precedes(exact.duration(), frame.time))
            largest = std::max(largest, length(frame.position - exact.at(frame.time).position));
    }
    return largest;
}

} // namespace kinetape
