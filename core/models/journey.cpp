// A trip in stages of constant acceleration.
#include "core/models/common.h"
#include "core/models/track.h"

namespace kinetape {
namespace journey {

MotionSetup setup(const Settings& settings)
{
    MotionSetup rules{.x = {settings.number("x0"), settings.number("v0")}, .legs = settings.legs("stages")};
    for (const Leg& leg : rules.legs)
        rules.duration += leg.seconds;
    return rules;
}

std::vector<Result> results(const Run& run)
{
    const Result displacement = track::displacement(run);
    const double seconds = run.duration();
    return {
        displacement,
        common::distance(run),
        {"average_velocity", QT_TRANSLATE_NOOP("Core", "Average velocity"), displacement.value.value_or(0) / seconds,
         unit::velocity},
        {"average_speed", QT_TRANSLATE_NOOP("Core", "Average speed"), run.last().distance / seconds, unit::velocity}};
}

std::vector<EquationsFrom> equations(const Run& run)
{
    std::vector<EquationsFrom> list;
    double since = 0;
    for (const Leg& leg : run.settings.legs("stages")) {
        list.push_back({since, {QT_TRANSLATE_NOOP("Core", "Stage %1"), {QString::number(list.size() + 1)}}});
        since += leg.seconds;
    }
    return list;
}

Parameter legs()
{
    return {.id = "stages",
            .label = QT_TRANSLATE_NOOP("Core", "Stages"),
            .meaning = QT_TRANSLATE_NOOP(
                "Core",
                "The parts of the trip. Each lasts a time, with a steady acceleration (a) or a steady velocity (v)."),
            .initial = Legs{{4, 2}, {6, 0}, {2, -4}},
            .startsFrom = "v0"};
}

} // namespace journey

Model journeyModel()
{
    return {
        .id = "journey",
        .name = QT_TRANSLATE_NOOP("Core", "Journey"),
        .summary = QT_TRANSLATE_NOOP("Core", "A trip in stages. Drag the graph’s corners."),
        .axes = {Axis::X},
        .parameters =
            {
                journey::legs(),
                track::start(),
                common::velocity("v0", QT_TRANSLATE_NOOP("Core", "Start velocity"),
                                 QT_TRANSLATE_NOOP("Core", "The velocity at time zero. Negative is to the left."), 0,
                                 {-10, 10}),
            },
        .presets =
            {
                {QT_TRANSLATE_NOOP("Core", "Between two stops"), {}},
                {QT_TRANSLATE_NOOP("Core", "Walk and return"),
                 {{"stages", Legs{{4, 1.5, true}, {3, 0, true}, {2, -3, true}}}}},
            },
        .varied = {"stages"},
        .setup = journey::setup,
        .scenery = [](const Settings&, const Motion&) { return Scenery{}; },
        .results = journey::results,
        .equations = journey::equations,
        .place =
            [](const Settings&, Vec2 position) {
                return Settings{{"x0", position.x}};
            },
        .aim =
            [](Vec2 velocity) {
                return Settings{{"v0", velocity.x}};
            },
    };
}

} // namespace kinetape
