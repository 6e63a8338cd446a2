// A bob on a light string, released from rest. It is exact at any amplitude.
#include "core/models/shared/common.h"
#include "core/models/shared/flight.h"
#include "core/motion/instant.h"

#include <boost/math/special_functions/ellint_1.hpp>
#include <boost/math/special_functions/jacobi_elliptic.hpp>

#include <numbers>

namespace kinetape::pendulum {

namespace key {
constexpr NumberKey angle{"angle"};
constexpr NumberKey length{"length"};
constexpr NumberKey mass{"mass"};
} // namespace key

/// The swing is solved a quarter of a period at a time, so that an hour of it does not drift.
class Swing {
public:
    // ω = √(g/L)        k = sin(θ₀/2)        T = 4·K(k)/ω
    explicit Swing(const Settings& settings)
        : m_length(settings[key::length]), m_omega(std::sqrt(settings[flight::key::gravity] / m_length)),
          m_k(fromPolar(1, settings[key::angle] / 2).y), m_quarter(boost::math::ellint_1(m_k) / m_omega)
    {
    }

    double quarter() const { return m_quarter; }
    bool hangsStill() const { return m_k == 0; }

    /// Along the arc, as x, at a time after the start of some quarter.
    State alongArc(std::size_t quarter, double seconds) const
    {
        // sin(θ/2) = k·sn(u)        θ′ = 2kω·cn(u)        θ″ = −ω²·sin θ        where u = ω·t + K
        // Each quarter is a mirror image of the first, so u is counted from the nearest lowest point.
        const bool isFalling = quarter % 2 == 0;
        const double side = quarter % 4 == 0 || quarter % 4 == 3 ? 1 : -1;
        const double u = m_omega * (isFalling ? m_quarter - seconds : seconds);
        double cn = 0;
        double dn = 0;
        const double sn = boost::math::jacobi_elliptic(std::abs(m_k), u, &cn, &dn);
        const double theta = side * 2 * std::asin(m_k * sn);
        const double rate = isFalling && seconds == 0 ? 0 : (isFalling ? -side : side) * 2 * m_k * m_omega * cn;
        const double travelled = 2 * std::abs(std::asin(m_k * sn) - (isFalling ? std::asin(m_k) : 0));
        return {static_cast<double>(quarter) * m_quarter + seconds,
                {m_length * theta, 0},
                {m_length * rate, 0},
                {-m_length * m_omega * m_omega * std::sin(theta), 0},
                m_length * travelled};
    }

    /// The same state, from the lowest point.
    State inPlane(const State& arc) const
    {
        // x = L·sin θ        y = L·(1 − cos θ) = 2L·sin²(θ/2)        a = a_along + v²/L towards the pivot
        const double theta = arc.position.x / m_length;
        const Vec2 along{std::cos(theta), std::sin(theta)};
        const Vec2 inwards{-along.y, along.x};
        const double v = arc.velocity.x;
        return {arc.time, Vec2{along.y, 2 * std::pow(std::sin(theta / 2), 2)} * m_length, along * v,
                along * arc.acceleration.x + inwards * (v * v / m_length), arc.distance};
    }

private:
    double m_length;
    double m_omega;
    double m_k;
    double m_quarter;
};

/// `seen` turns a state along the arc into the one that is wanted.
Trajectory trajectoryOf(const Swing& swing, double duration, const auto& seen, const Checkpoint& checkpoint)
{
    const std::array starts{swing.alongArc(0, 0), swing.alongArc(1, 0), swing.alongArc(2, 0), swing.alongArc(3, 0)};
    std::vector<State> knots;
    for (std::size_t quarter = 0; precedes(static_cast<double>(quarter) * swing.quarter(), duration); ++quarter)
        knots.emplace_back(seen(starts.at(quarter % 4))).time = static_cast<double>(quarter) * swing.quarter();
    knots.push_back(seen(swing.alongArc(knots.size() - 1, duration - knots.back().time)));
    knots.back().time = duration;

    const auto law = [=](std::size_t quarter, const State& start, double seconds) {
        State state = seen(swing.alongArc(quarter, seconds));
        state.distance += start.distance;
        return state;
    };
    return {std::move(knots), law, 4 * swing.quarter(), checkpoint};
}

std::vector<Equation> equations(const Run& run, double /*since*/)
{
    const double rate = run.settings()[flight::key::gravity] / run.settings()[key::length];
    return {{Axis::X, "<i>θ</i>″ = " + polynomial({0, -rate}, "sin&nbsp;<i>θ</i>")}};
}

Run solve(const Settings& settings, const Checkpoint& checkpoint)
{
    const Swing swing(settings);
    const double duration = settings[common::key::duration];
    const double mass = settings[key::mass];
    const Vec2 gravity{0, -settings[flight::key::gravity]};
    const Vec2 pivot{0, settings[key::length]};

    Body bob{.mass = mass,
             .trajectory = trajectoryOf(
                 swing, duration, [swing](const State& arc) { return swing.inPlane(arc); }, checkpoint)};
    bob.alongTape = trajectoryOf(swing, duration, std::identity(), checkpoint);
    bob.setUniformGravity(gravity, aboveTheGround);
    // T = m·v²/L + m·g·cos θ, towards the pivot
    const auto tension = [=](const State& state) {
        const Vec2 inwards = (pivot - state.position) * (1 / pivot.y);
        return inwards * (mass * (dot(state.velocity, state.velocity) / pivot.y - dot(gravity, inwards)));
    };
    bob.forces = {Force::weight(mass, gravity), {"tension", QT_TRANSLATE_NOOP("Core", "tension"), tension}};

    Run run{.equations = {{.write = equations}}};
    const std::span<const State> knots = bob.trajectory.knots();
    for (std::size_t quarter = 2; quarter + 1 < knots.size() && !swing.hangsStill(); quarter += 2)
        run.events.push_back(Event::of(EventKind::Turn, Axis::X, knots[quarter]));
    run.events.push_back(Event::of(EventKind::End, Axis::X, knots.back()));

    const Vec2 corner = pivot + Vec2{0.1, 0.02} * pivot.y;
    run.scene.fixed = {{Piece::Kind::Block, {{-corner.x, pivot.y}, corner}}};
    run.scene.moving = [=](double time) {
        const double until = std::min(time, duration);
        const double quarters = std::floor(until / swing.quarter());
        const State arc = swing.alongArc(static_cast<std::size_t>(quarters), until - quarters * swing.quarter());
        return std::vector<Piece>{{Piece::Kind::Rod, {pivot, swing.inPlane(arc).position}}};
    };
    run.bodies.push_back(std::move(bob));
    return run;
}

std::vector<Result> results()
{
    const auto period = [](const Run& run) { return std::optional(4 * Swing(run.settings()).quarter()); };
    // T = 2π·√(L/g)
    const auto smallAnglePeriod = [](const Run& run) {
        return std::optional(2 * std::numbers::pi
                             * std::sqrt(run.settings()[key::length] / run.settings()[flight::key::gravity]));
    };
    return {
        {"period", QT_TRANSLATE_NOOP("Core", "Period"), unit::second, period},
        {"small_angle_period", QT_TRANSLATE_NOOP("Core", "Period for small swings"), unit::second, smallAnglePeriod}};
}

Model model()
{
    Parameter gravity = flight::gravity();
    gravity.limits.min = 0.01;
    gravity.slider.range.min = 0.1;
    return {
        .id = "pendulum",
        .name = QT_TRANSLATE_NOOP("Core", "Pendulum"),
        .summary = QT_TRANSLATE_NOOP("Core", "A bob swings to and fro on a string."),
        .axes = {Axis::X, Axis::Y},
        .parameters =
            {
                {key::angle,
                 QT_TRANSLATE_NOOP("Core", "Angle"),
                 QT_TRANSLATE_NOOP("Core",
                                   "How far from hanging straight down the bob is let go. Positive is to the right."),
                 unit::degree,
                 20.0,
                 {{-90, 90}, 1},
                 {-90, 90}},
                {key::length,
                 QT_TRANSLATE_NOOP("Core", "Length"),
                 QT_TRANSLATE_NOOP("Core", "The distance from the pivot to the middle of the bob."),
                 unit::metre,
                 1.0,
                 {{0.1, 3}, 0.05},
                 {0.01, 1000}},
                {key::mass,
                 QT_TRANSLATE_NOOP("Core", "Mass"),
                 QT_TRANSLATE_NOOP("Core", "How much matter the bob has. It does not change the swing."),
                 unit::kilogram,
                 0.1,
                 {{0.01, 10}},
                 {0.001, 10'000}},
                gravity,
                common::duration(6),
            },
        .presets = {{QT_TRANSLATE_NOOP("Core", "Small swing"), {}},
                    {QT_TRANSLATE_NOOP("Core", "Wide swing"), {{key::angle, 80.0}}}},
        .varied = {key::angle, key::length},
        .results = results(),
        .solve = solve,
        .place =
            [](const Settings& settings, Vec2 position) {
                return Settings{{key::angle, degreesOf({settings[key::length] - position.y, position.x})}};
            },
    };
}

} // namespace kinetape::pendulum
