// A body in a frictionless box.
#include "core/models/shared/common.h"
#include "core/motion/between_walls.h"

namespace kinetape::bounce {

namespace key {
constexpr NumberKey x0{"x0"};
constexpr NumberKey y0{"y0"};
constexpr NumberKey vx{"vx"};
constexpr NumberKey vy{"vy"};
constexpr NumberKey ax{"ax"};
constexpr NumberKey ay{"ay"};
constexpr NumberKey restitution{"restitution"};
constexpr NumberKey width{"width"};
constexpr NumberKey height{"height"};
} // namespace key

Box box(const Settings& settings)
{
    return {{0, settings[key::width]}, {0, settings[key::height]}};
}

MotionSetup rules(const Settings& settings)
{
    const auto axis = [&settings](NumberKey position, NumberKey velocity, NumberKey acceleration, Range walls) {
        return AxisSetup{.position = settings[position],
                         .velocity = settings[velocity],
                         .acceleration = settings[acceleration],
                         .walls = walls,
                         .rebound = settings[key::restitution]};
    };
    return {axis(key::x0, key::vx, key::ax, box(settings).x), axis(key::y0, key::vy, key::ay, box(settings).y),
            settings[common::key::duration]};
}

Run solve(const Settings& settings, const Checkpoint& checkpoint)
{
    Run run = Run::ofOneBody(solveBetweenWalls(rules(settings), checkpoint), Scene::walledIn(box(settings)));
    run.bodies.front().setUniformGravity({settings[key::ax], settings[key::ay]}, box(settings));
    return run;
}

std::optional<double> restTime(const Run& run)
{
    const auto rest = std::ranges::find(run.events.rbegin(), run.events.rend(), EventKind::Rest, &Event::kind);
    return rest == run.events.rend() ? std::nullopt : std::optional(rest->time);
}

std::vector<Result> results()
{
    // Bounces that die away are endless in number, so their count says nothing.
    Result impacts = result::impacts();
    impacts.appliesTo = [](const Run& run) { return !restTime(run); };
    return {impacts,
            {"rest_time", QT_TRANSLATE_NOOP("Core", "Stops bouncing at"), unit::second, restTime,
             [](const Run& run) { return restTime(run).has_value(); }},
            result::distance(),
            result::finalSpeed()};
}

Settings place(const Settings& settings, Vec2 position)
{
    return {{key::x0, box(settings).x.clamp(position.x)}, {key::y0, box(settings).y.clamp(position.y)}};
}

/// The box is made large enough to keep its walls clear of the points.
std::optional<FitMatch> matchFit(const FittedMotion& fit)
{
    if (!fit.isPlanar() || fit.isFreeFall())
        return std::nullopt;
    const auto [x, y] = fit.places;
    const double margin = std::max({x.size(), y.size(), 0.02}) / 2;
    const Vec2 origin{x.min - margin, y.min - margin};
    const State& start = fit.start;
    return FitMatch{{{key::x0, start.position.x - origin.x},
                     {key::y0, start.position.y - origin.y},
                     {key::vx, start.velocity.x},
                     {key::vy, start.velocity.y},
                     {key::ax, start.acceleration.x},
                     {key::ay, start.acceleration.y},
                     {key::width, x.size() + 2 * margin},
                     {key::height, y.size() + 2 * margin},
                     {common::key::duration, fit.duration}},
                    origin};
}

Model model()
{
    return {
        .id = "bounce",
        .name = QT_TRANSLATE_NOOP("Core", "Bounce"),
        .summary = QT_TRANSLATE_NOOP("Core", "Each wall sends it back."),
        .axes = {Axis::X, Axis::Y},
        .parameters =
            {
                common::velocity(
                    key::vx, QT_TRANSLATE_NOOP("Core", "Velocity x"),
                    QT_TRANSLATE_NOOP("Core", "The horizontal velocity at the start. Positive is to the right."), 2,
                    {-10, 10}),
                common::velocity(key::vy, QT_TRANSLATE_NOOP("Core", "Velocity y"),
                                 QT_TRANSLATE_NOOP("Core", "The vertical velocity at the start. Positive is upwards."),
                                 0, {-10, 10}),
                {key::restitution,
                 QT_TRANSLATE_NOOP("Core", "Restitution"),
                 QT_TRANSLATE_NOOP("Core", "The share of its speed into a wall that the ball gets back: 1 is a perfect "
                                           "bounce, and 0 is none."),
                 "",
                 1.0,
                 {{0, 1}, 0.01},
                 {0, 1}},
                common::acceleration(
                    key::ax, QT_TRANSLATE_NOOP("Core", "Acceleration x"),
                    QT_TRANSLATE_NOOP("Core", "How much the horizontal velocity changes in each second."), 0),
                common::acceleration(
                    key::ay, QT_TRANSLATE_NOOP("Core", "Acceleration y"),
                    QT_TRANSLATE_NOOP(
                        "Core",
                        "How much the vertical velocity changes in each second. Gravity on Earth is −9.81 m/s²."),
                    0),
                common::position(key::x0, QT_TRANSLATE_NOOP("Core", "Start x"),
                                 QT_TRANSLATE_NOOP("Core", "How far from the left wall the body starts."), 0, {0, 10}),
                common::position(key::y0, QT_TRANSLATE_NOOP("Core", "Start y"),
                                 QT_TRANSLATE_NOOP("Core", "How high above the ground the body starts."), 0, {0, 10}),
                common::size(key::width, QT_TRANSLATE_NOOP("Core", "Box width"),
                             QT_TRANSLATE_NOOP("Core", "The distance between the left and right walls."), 6),
                common::size(key::height, QT_TRANSLATE_NOOP("Core", "Box height"),
                             QT_TRANSLATE_NOOP("Core", "The distance from the floor to the ceiling."), 3),
                common::duration(12),
            },
        .constraints = {{key::x0, key::width}, {key::y0, key::height}},
        .presets =
            {
                {QT_TRANSLATE_NOOP("Core", "Between two walls"), {}},
                {QT_TRANSLATE_NOOP("Core", "Dropped ball"),
                 {{key::x0, 3.0},
                  {key::y0, 2.5},
                  {key::vx, 0.0},
                  {key::ay, -9.81},
                  {key::restitution, 0.8},
                  {common::key::duration, 8.0}}},
                {QT_TRANSLATE_NOOP("Core", "Thrown in a box"),
                 {{key::y0, 1.0},
                  {key::vy, 5.0},
                  {key::ay, -9.81},
                  {key::restitution, 0.9},
                  {common::key::duration, 8.0}}},
                {QT_TRANSLATE_NOOP("Core", "Accelerating in a box"),
                 {{key::vx, 1.5}, {key::vy, 0.6}, {key::ax, 1.0}, {key::width, 6.4}, {key::height, 1.6}}},
            },
        .varied = {key::vx, key::vy, key::ax, key::y0},
        .results = results(),
        .solve = solve,
        .twinRules = rules,
        .place = place,
        .aim =
            [](Vec2 velocity) {
                return Settings{{key::vx, velocity.x}, {key::vy, velocity.y}};
            },
        .matchFit = matchFit,
    };
}

} // namespace kinetape::bounce
