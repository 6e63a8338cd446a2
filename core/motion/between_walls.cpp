#include "core/motion/between_walls.h"

#include "core/motion/axis_solver.h"
#include "core/motion/instant.h"

namespace kinetape {
namespace {

/// Steps both axes together, from one instant at which either changes to the next.
class PlaneSolver {
public:
    explicit PlaneSolver(const MotionSetup& setup)
        : m_x(Axis::X, setup.x), m_y(Axis::Y, setup.y), m_duration(setup.duration)
    {
    }

    /// Reports each event of the coming instant, and returns its knot.
    State step(const std::invocable<const Event&> auto& report)
    {
        State state{.time = m_time};
        for (const Axis axis : bothAxes)
            assign(state, axis, solver(axis).at(m_time));

        if (const auto closing = closingEvent(state)) {
            report(*closing);
            m_finished = true;
            return state;
        }
        for (const Axis axis : bothAxes) {
            while (changesNow(axis) && !endsNow(axis)) {
                const auto kind = solver(axis).nextEvent();
                const Vec2 before = state.velocity;
                assign(state, axis, solver(axis).advance());
                if (kind)
                    report(Event{m_time, *kind, axis, state.position, before, state.velocity});
            }
        }
        const double next = std::max(m_time, std::min(m_x.nextTime(), m_y.nextTime()));
        m_time = precedes(next, m_duration) ? next : m_duration;
        return state;
    }

    bool finished() const { return m_finished; }

private:
    static void assign(State& state, Axis axis, const AxisState& part)
    {
        state.position[axis] = part.position;
        state.velocity[axis] = part.velocity;
        state.acceleration[axis] = part.acceleration;
    }

    AxisSolver& solver(Axis axis) { return axis == Axis::X ? m_x : m_y; }
    bool changesNow(Axis axis) { return !precedes(m_time, solver(axis).nextTime()); }
    bool endsNow(Axis axis) { return changesNow(axis) && solver(axis).nextEvent().value_or(EventKind::Turn)->endsRun; }

    std::optional<Event> closingEvent(const State& arrival)
    {
        Event event = Event::of(EventKind::End, Axis::X, arrival);
        for (const Axis axis : bothAxes) {
            if (endsNow(axis)) {
                event.kind = solver(axis).nextEvent().value_or(EventKind::End);
                event.axis = axis;
                return event;
            }
        }
        return m_time == m_duration ? std::optional(event) : std::nullopt;
    }

    AxisSolver m_x;
    AxisSolver m_y;
    double m_duration;
    double m_time = 0;
    bool m_finished = false;
};

void walk(const MotionSetup& setup, const Checkpoint& checkpoint, const auto& onKnot, const auto& onEvent)
{
    PlaneSolver solver(setup);
    for (std::size_t steps = 1; !solver.finished(); ++steps) {
        onKnot(solver.step(onEvent));
        if (checkpoint && steps % 2048 == 0)
            checkpoint();
    }
}

} // namespace

Motion solveBetweenWalls(const MotionSetup& setup, const Checkpoint& checkpoint)
{
    // Solving costs less than storing, so a first walk only counts: a refusal then takes no memory,
    // and a long run no more than it needs.
    std::size_t knotCount = 0;
    std::size_t eventCount = 0;
    const auto countKnot = [&](const State&) { ++knotCount; };
    const auto countEvent = [&](const Event& event) {
        if (++eventCount > mostEvents)
            throw TooManyEvents(event.time);
    };
    walk(setup, checkpoint, countKnot, countEvent);

    std::vector<State> knots;
    std::vector<Event> events;
    knots.reserve(knotCount);
    events.reserve(eventCount);
    const auto keepKnot = [&](const State& knot) { knots.push_back(knot); };
    const auto keepEvent = [&](const Event& event) { events.push_back(event); };
    walk(setup, checkpoint, keepKnot, keepEvent);
    return {Trajectory(std::move(knots)), std::move(events)};
}

} // namespace kinetape
