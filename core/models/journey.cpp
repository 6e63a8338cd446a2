// A trip in legs of constant acceleration.
#include "core/models/shared/common.h"
#include "core/models/shared/track.h"
#include "core/motion/legs.h"

namespace kinetape::journey {

namespace key {
constexpr Key<Legs> legs{"stages"};
constexpr NumberKey v0{"v0"};
} // namespace key

MotionSetup rules(const Settings& settings)
{
    MotionSetup setup{.x = {settings[track::key::x0], settings[key::v0]}, .legs = settings[key::legs]};
    for (const Leg& leg : setup.legs)
        setup.duration += leg.seconds;
    return setup;
}

Run solve(const Settings& settings, const Checkpoint& /*checkpoint*/)
{
    const MotionSetup setup = rules(settings);
    Run run = Run::ofOneBody(solveLegs(setup.x, setup.legs), Scene::walledIn(aboveTheGround));
    run.equations.clear();
    double since = 0;
    for (const Leg& leg : setup.legs) {
        run.equations.push_back(
            {since, {QT_TRANSLATE_NOOP("Core", "Stage %1"), {QString::number(run.equations.size() + 1)}}});
        since += leg.seconds;
    }
    return run;
}

std::vector<Result> results()
{
    const auto averageVelocity = [](const Run& run) {
        return std::optional(track::displacement().of(run).value() / run.duration());
    };
    const auto averageSpeed = [](const Run& run) { return std::optional(run.last().distance / run.duration()); };
    return {track::displacement(),
            result::distance(),
            {"average_velocity", QT_TRANSLATE_NOOP("Core", "Average velocity"), unit::velocity, averageVelocity},
            {"average_speed", QT_TRANSLATE_NOOP("Core", "Average speed"), unit::velocity, averageSpeed}};
}

Parameter legs()
{
    return {.id = key::legs,
            .label = QT_TRANSLATE_NOOP("Core", "Stages"),
            .meaning = QT_TRANSLATE_NOOP(
                "Core",
                "The parts of the trip. Each lasts a time, with a steady acceleration (a) or a steady velocity (v)."),
            .initial = Legs{{4, 2}, {6, 0}, {2, -4}},
            .startsFrom = key::v0};
}

Model model()
{
    return {
        .id = "journey",
        .name = QT_TRANSLATE_NOOP("Core", "Journey"),
        .summary = QT_TRANSLATE_NOOP("Core", "A trip in stages. Drag the graph’s corners."),
        .axes = {Axis::X},
        .parameters =
            {
                legs(),
                track::start(),
                common::velocity(key::v0, QT_TRANSLATE_NOOP("Core", "Start velocity"),
                                 QT_TRANSLATE_NOOP("Core", "The velocity at time zero. Negative is to the left."), 0,
                                 {-10, 10}),
            },
        .presets =
            {
                {QT_TRANSLATE_NOOP("Core", "Between two stops"), {}},
                {QT_TRANSLATE_NOOP("Core", "Walk and return"),
                 {{key::legs, Legs{{4, 1.5, true}, {3, 0, true}, {2, -3, true}}}}},
            },
        .varied = {key::legs},
        .results = results(),
        .solve = solve,
        .twinRules = rules,
        .place =
            [](const Settings&, Vec2 position) {
                return Settings{{track::key::x0, position.x}};
            },
        .aim =
            [](Vec2 velocity) {
                return Settings{{key::v0, velocity.x}};
            },
    };
}

} // namespace kinetape::journey
