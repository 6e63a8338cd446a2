// A body in a frictionless box.
#include "core/models/common.h"

namespace kinetape {
namespace bounce {

Box box(const Settings& settings)
{
    return {{0, settings.number("width")}, {0, settings.number("height")}};
}

MotionSetup setup(const Settings& settings)
{
    const auto axis = [&settings](Id position, Id velocity, Id acceleration, Range walls) {
        return AxisSetup{.position = settings.number(position),
                         .velocity = settings.number(velocity),
                         .acceleration = settings.number(acceleration),
                         .walls = walls,
                         .rebound = settings.number("restitution")};
    };
    return {axis("x0", "vx", "ax", box(settings).x), axis("y0", "vy", "ay", box(settings).y),
            settings.number("duration")};
}

Weight weight(const Settings& settings)
{
    return {.gravity = {settings.number("ax"), settings.number("ay")}};
}

std::vector<Result> results(const Run& run)
{
    std::vector list{common::impacts(run), common::distance(run), common::finalSpeed(run)};
    const auto rest = std::ranges::find(run.events.rbegin(), run.events.rend(), EventKind::Rest, &Event::kind);
    if (rest != run.events.rend()) // bounces that die away are endless in number, so their count says nothing
        list.front() = {"rest_time", QT_TRANSLATE_NOOP("Core", "Stops bouncing at"), rest->time, unit::second};
    return list;
}

Settings place(const Settings& settings, Vec2 position)
{
    return {{"x0", box(settings).x.clamp(position.x)}, {"y0", box(settings).y.clamp(position.y)}};
}

} // namespace bounce

Model bounceModel()
{
    return {
        .id = "bounce",
        .name = QT_TRANSLATE_NOOP("Core", "Bounce"),
        .summary = QT_TRANSLATE_NOOP("Core", "Each wall sends it back."),
        .axes = {Axis::X, Axis::Y},
        .parameters =
            {
                common::velocity(
                    "vx", QT_TRANSLATE_NOOP("Core", "Velocity x"),
                    QT_TRANSLATE_NOOP("Core", "The horizontal velocity at the start. Positive is to the right."), 2,
                    {-10, 10}),
                common::velocity("vy", QT_TRANSLATE_NOOP("Core", "Velocity y"),
                                 QT_TRANSLATE_NOOP("Core", "The vertical velocity at the start. Positive is upwards."),
                                 0, {-10, 10}),
                {"restitution",
                 QT_TRANSLATE_NOOP("Core", "Restitution"),
                 QT_TRANSLATE_NOOP("Core", "The share of its speed into a wall that the ball gets back: 1 is a perfect "
                                           "bounce, and 0 is none."),
                 "",
                 1.0,
                 {{0, 1}, 0.01},
                 {0, 1}},
                common::acceleration(
                    "ax", QT_TRANSLATE_NOOP("Core", "Acceleration x"),
                    QT_TRANSLATE_NOOP("Core", "How much the horizontal velocity changes in each second."), 0),
                common::acceleration(
                    "ay", QT_TRANSLATE_NOOP("Core", "Acceleration y"),
                    QT_TRANSLATE_NOOP(
                        "Core",
                        "How much the vertical velocity changes in each second. Gravity on Earth is −9.81 m/s²."),
                    0),
                common::position("x0", QT_TRANSLATE_NOOP("Core", "Start x"),
                                 QT_TRANSLATE_NOOP("Core", "How far from the left wall the body starts."), 0, {0, 10}),
                common::position("y0", QT_TRANSLATE_NOOP("Core", "Start y"),
                                 QT_TRANSLATE_NOOP("Core", "How high above the ground the body starts."), 0, {0, 10}),
                common::size("width", QT_TRANSLATE_NOOP("Core", "Box width"),
                             QT_TRANSLATE_NOOP("Core", "The distance between the left and right walls."), 6),
                common::size("height", QT_TRANSLATE_NOOP("Core", "Box height"),
                             QT_TRANSLATE_NOOP("Core", "The distance from the floor to the ceiling."), 3),
                common::duration(12),
            },
        .constraints = {{"x0", "width"}, {"y0", "height"}},
        .presets =
            {
                {QT_TRANSLATE_NOOP("Core", "Between two walls"), {}},
                {QT_TRANSLATE_NOOP("Core", "Dropped ball"),
                 {{"x0", 3.0}, {"y0", 2.5}, {"vx", 0.0}, {"ay", -9.81}, {"restitution", 0.8}, {"duration", 8.0}}},
                {QT_TRANSLATE_NOOP("Core", "Thrown in a box"),
                 {{"y0", 1.0}, {"vy", 5.0}, {"ay", -9.81}, {"restitution", 0.9}, {"duration", 8.0}}},
                {QT_TRANSLATE_NOOP("Core", "Accelerating in a box"),
                 {{"vx", 1.5}, {"vy", 0.6}, {"ax", 1.0}, {"width", 6.4}, {"height", 1.6}}},
            },
        .varied = {"vx", "vy", "ax", "y0"},
        .setup = bounce::setup,
        .scenery = [](const Settings& settings, const Motion&) { return Scenery{.walls = bounce::box(settings)}; },
        .weight = bounce::weight,
        .results = bounce::results,
        .equations = common::openingEquations,
        .place = bounce::place,
        .aim =
            [](Vec2 velocity) {
                return Settings{{"vx", velocity.x}, {"vy", velocity.y}};
            },
    };
}

} // namespace kinetape
