#include "core/motion/air.h"

#include "core/motion/instant.h"
#include "core/motion/root.h"

#include <boost/numeric/odeint/algebra/array_algebra.hpp>
#include <boost/numeric/odeint/stepper/controlled_runge_kutta.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_dopri5.hpp>

namespace kinetape {
namespace {

namespace odeint = boost::numeric::odeint;

/// The velocity is kept relative to the air: a feather's would be lost in the rounding of a strong wind.
enum Coordinate : std::uint8_t { AtX = 0, AtY = 1, DriftX = 2, DriftY = 3, Travelled = 4 };
using Phase = std::array<double, 5>;
using Dopri5 = odeint::runge_kutta_dopri5<Phase>;

struct FlightLaw {
    Air air;
    double gravity = 0;

    void operator()(const Phase& phase, Phase& rate, double /*time*/) const
    {
        const Vec2 velocity{phase[DriftX] + air.wind, phase[DriftY]};
        const Vec2 drag = air.drag({phase[DriftX], phase[DriftY]});
        rate = {velocity.x, velocity.y, drag.x, drag.y - gravity, length(velocity)};
    }

    /// One step, which is as accurate as the solution itself if it is no longer than the step taken there.
    Phase after(Phase phase, double seconds) const
    {
        Dopri5().do_step(*this, phase, 0, seconds);
        return phase;
    }

    State stateOf(const Phase& phase, double time) const
    {
        Phase rate{};
        (*this)(phase, rate, time);
        return {time, {phase[AtX], phase[AtY]}, {rate[AtX], rate[AtY]}, {rate[DriftX], rate[DriftY]}, phase[Travelled]};
    }
};

class AirSolver {
public:
    AirSolver(const MotionSetup& setup, const Air& air)
        : m_law{air, -setup.y.acceleration}, m_duration(setup.duration), m_terminal(air.terminalSpeed(m_law.gravity)),
          m_scale(std::min(1.0, air.terminalSpeed(std::max(m_law.gravity, 1e-3)))),
          m_phase{setup.x.position, setup.y.position, setup.x.velocity - air.wind, setup.y.velocity}
    {
        m_knots.push_back(m_law.stateOf(m_phase, 0));
        m_knots.back().velocity.x = setup.x.velocity;
    }

    Motion solve()
    {
        using Stepper = odeint::controlled_runge_kutta<Dopri5>;
        Stepper stepper(Stepper::error_checker_type(1e-13 * m_scale, 1e-13));
        const double drift = std::max(1.0, length({m_phase[DriftX], m_phase[DriftY]}) + m_law.gravity);
        double step = std::min(1e-3, 1e-3 * drift / length(m_law.air.drag({drift, 0})));
        while (!hasLanded() && precedes(now(), m_duration)) {
            if (hasSettled()) {
                fallSteadily();
                break;
            }
            Phase rate{};
            m_law(m_phase, rate, 0);
            Phase next = m_phase;
            double taken = 0;
            step = std::min(step, m_duration - now());
            if (stepper.try_step(m_law, next, rate, taken, step) == odeint::success)
                keep(next, taken);
        }
        m_events.push_back(Event::of(hasLanded() ? EventKind::Land : EventKind::End, Axis::Y, m_knots.back()));

        auto law = [law = m_law, drifts = std::move(m_drifts)](std::size_t segment, const State& start,
                                                               double seconds) {
            const auto integrated = [&] {
                const Phase phase{start.position.x, start.position.y, drifts[segment].x, drifts[segment].y,
                                  start.distance};
                return law.stateOf(law.after(phase, seconds), start.time + seconds);
            };
            State state = segment < drifts.size() ? integrated() : advanceUniformly(start, seconds);
            state.position.y = std::max(0.0, state.position.y); // rounding must not take it below the ground
            return state;
        };
        return {Trajectory(std::move(m_knots), std::move(law)), std::move(m_events)};
    }

private:
    double now() const { return m_knots.back().time; }
    bool hasLanded() const { return m_knots.back().position.y <= 0 && m_knots.back().velocity.y <= 0; }

    /// Whether the body has reached terminal velocity. The equation is then stiff, and need not be integrated.
    bool hasSettled() const
    {
        const double away = length({m_phase[DriftX], m_phase[DriftY] + m_terminal});
        return std::isfinite(m_terminal) && away <= 1e-11 * std::max(m_terminal, m_scale);
    }

    void fallSteadily()
    {
        State& start = m_knots.back();
        start.velocity = {m_law.air.wind, -m_terminal};
        start.acceleration = {};
        const double landing = m_terminal > 0 ? start.time + start.position.y / m_terminal : infinity;
        const bool lands = !precedes(m_duration, landing);
        State end = advanceUniformly(start, (lands ? landing : m_duration) - start.time);
        end.position.y = lands ? 0 : end.position.y;
        m_knots.push_back(end);
    }

    /// Cuts a step short at its first event, so that x and y each move one way within it.
    void keep(Phase next, double seconds)
    {
        struct Crossing {
            Coordinate coordinate;
            double level;
            EventKind kind;
        };
        std::optional<EventKind> found;
        for (const auto& [coordinate, level, kind] :
             {Crossing{DriftY, 0, EventKind::Apex}, Crossing{DriftX, -m_law.air.wind, EventKind::Turn},
              Crossing{AtY, 0, EventKind::Land}}) {
            const double first = m_phase[coordinate] - level;
            const double last = next[coordinate] - level;
            if (first == 0 || signOf(first) == signOf(last))
                continue;
            const auto gap = [&, c = coordinate, l = level](double time) { return m_law.after(m_phase, time)[c] - l; };
            seconds = rootWithin({0, seconds}, first, last, gap);
            next = m_law.after(m_phase, seconds);
            next[coordinate] = level;
            found = kind;
        }
        m_drifts.push_back({m_phase[DriftX], m_phase[DriftY]});
        m_phase = next;
        const double time = precedes(now() + seconds, m_duration) ? now() + seconds : m_duration;
        m_knots.push_back(m_law.stateOf(next, time));
        if (found && !(*found)->endsRun && time < m_duration)
            m_events.push_back(Event::of(*found, found == EventKind::Apex ? Axis::Y : Axis::X, m_knots.back()));
    }

    FlightLaw m_law;
    double m_duration;
    double m_terminal;
    double m_scale; // a typical speed, which scales the error tolerance
    Phase m_phase;
    std::vector<State> m_knots;
    std::vector<Vec2> m_drifts; // at the start of each integrated segment
    std::vector<Event> m_events;
};

} // namespace

Motion solveThroughAir(const MotionSetup& setup, const Air& air)
{
    return AirSolver(setup, air).solve();
}

} // namespace kinetape
