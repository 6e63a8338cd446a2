// Constant acceleration along a track, after a reaction time.
#include "core/models/common.h"
#include "core/models/track.h"
#include "core/motion/instant.h"

namespace kinetape {
namespace accelerated {

MotionSetup setup(const Settings& settings)
{
    AxisSetup x = track::setup(settings, settings.number("v0"));
    x.acceleration = settings.number("a");
    x.delay = settings.number("delay");
    x.stopsAtRest = settings.choice("at_rest") == "stop";
    return {.x = x, .duration = settings.number("duration")};
}

std::vector<Result> stoppingDistances(const Run& run)
{
    const double delay = run.settings.number("delay");
    const double thinking = run.trajectory.at(delay).distance;
    const double stopping = run.last().distance;
    const bool reacted = !precedes(run.duration(), delay);
    const bool halted = run.ending() == EventKind::Stop && run.last().speed() == 0;
    const auto once = [](bool happened, double value) { return happened ? std::optional(value) : std::nullopt; };
    return {{"thinking_distance", QT_TRANSLATE_NOOP("Core", "Thinking distance"), once(reacted, thinking), unit::metre},
            {"braking_distance", QT_TRANSLATE_NOOP("Core", "Braking distance"), once(halted, stopping - thinking),
             unit::metre},
            {"stopping_distance", QT_TRANSLATE_NOOP("Core", "Stopping distance"), once(halted, stopping), unit::metre}};
}

std::vector<Result> results(const Run& run)
{
    const Result finalVelocity{"final_velocity", QT_TRANSLATE_NOOP("Core", "Final velocity"), run.last().velocity.x,
                               unit::velocity};
    std::vector list = run.settings.choice("at_rest") == "stop"
                         ? stoppingDistances(run)
                         : std::vector{finalVelocity, track::displacement(run), common::distance(run)};
    if (run.settings.choice("walls") != "none")
        list.push_back(track::timeToWall(run));
    return list;
}

std::vector<EquationsFrom> equations(const Run& run)
{
    const double delay = run.settings.number("delay");
    if (delay == 0 || !precedes(delay, run.duration()))
        return common::openingEquations(run);
    if (common::impacts(run).value > 0)
        return {{0, {QT_TRANSLATE_NOOP("Core", "While reacting, until an impact")}},
                {delay, {QT_TRANSLATE_NOOP("Core", "After reacting, until an impact")}}};
    return {{0, {QT_TRANSLATE_NOOP("Core", "While reacting")}}, {delay, {QT_TRANSLATE_NOOP("Core", "After reacting")}}};
}

} // namespace accelerated

Model acceleratedModel()
{
    return {
        .id = "accelerated",
        .name = QT_TRANSLATE_NOOP("Core", "Accelerated"),
        .summary = QT_TRANSLATE_NOOP("Core", "Velocity changes at a steady rate."),
        .axes = {Axis::X},
        .parameters =
            {
                track::start(),
                common::velocity("v0", QT_TRANSLATE_NOOP("Core", "Start velocity"),
                                 QT_TRANSLATE_NOOP("Core", "The velocity at time zero. Negative is to the left."), 1.5,
                                 {-10, 10}),
                common::acceleration("a", QT_TRANSLATE_NOOP("Core", "Acceleration"),
                                     QT_TRANSLATE_NOOP("Core", "How much the velocity changes in each second."), 1),
                {"delay",
                 QT_TRANSLATE_NOOP("Core", "Reaction time"),
                 QT_TRANSLATE_NOOP("Core", "How long it is before the acceleration begins."),
                 unit::second,
                 0.0,
                 {{0, 3}, 0.1},
                 {0, 3600}},
                {.id = "at_rest",
                 .label = QT_TRANSLATE_NOOP("Core", "At zero speed"),
                 .meaning = QT_TRANSLATE_NOOP("Core", "What a body does once it has slowed to a halt: go back, like a "
                                                      "ball on a slope, or stay, like a car."),
                 .initial = "continue",
                 .choices = {{"continue", QT_TRANSLATE_NOOP("Core", "Turn back")},
                             {"stop", QT_TRANSLATE_NOOP("Core", "Stop")}}},
                track::walls(),
                track::length(),
                common::duration(4),
            },
        .constraints = {track::startBetweenWalls()},
        .presets =
            {
                {QT_TRANSLATE_NOOP("Core", "From rest"), {{"v0", 0.0}}},
                {QT_TRANSLATE_NOOP("Core", "Speeding up"), {}},
                {QT_TRANSLATE_NOOP("Core", "Slowing and turning back"), {{"v0", 6.0}, {"a", -2.0}, {"duration", 5.0}}},
                {QT_TRANSLATE_NOOP("Core", "Braking car"),
                 {{"v0", 20.0}, {"a", -6.0}, {"delay", 0.7}, {"at_rest", "stop"}, {"duration", 30.0}}},
                {QT_TRANSLATE_NOOP("Core", "Between walls"),
                 {{"walls", "bounce"}, {"length", 6.4}, {"duration", 12.0}}},
            },
        .varied = {"v0", "a", "delay"},
        .setup = accelerated::setup,
        .scenery = track::scenery,
        .results = accelerated::results,
        .equations = accelerated::equations,
        .place = track::place,
        .aim =
            [](Vec2 velocity) {
                return Settings{{"v0", velocity.x}};
            },
        .hintWhenInstant = track::stopsAtOnce,
    };
}

} // namespace kinetape
