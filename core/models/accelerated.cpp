// Constant acceleration along a track, after a reaction time.
#include "core/models/shared/common.h"
#include "core/models/shared/track.h"
#include "core/motion/between_walls.h"
#include "core/motion/instant.h"

namespace kinetape::accelerated {

namespace key {
constexpr NumberKey v0{"v0"};
constexpr NumberKey a{"a"};
constexpr NumberKey delay{"delay"};
constexpr ChoiceKey atRest{"at_rest"};
} // namespace key

MotionSetup rules(const Settings& settings)
{
    AxisSetup x = track::setup(settings, settings[key::v0]);
    x.acceleration = settings[key::a];
    x.delay = settings[key::delay];
    x.stopsAtRest = settings[key::atRest] == "stop";
    return {.x = x, .duration = settings[common::key::duration]};
}

Run solve(const Settings& settings, const Checkpoint& checkpoint)
{
    Run run = Run::ofOneBody(solveBetweenWalls(rules(settings), checkpoint), track::scene(settings));
    const double delay = settings[key::delay];
    if (delay == 0 || !precedes(delay, run.duration()))
        return run;
    if (std::ranges::any_of(run.events, &Event::isImpact))
        run.equations = {{0, {QT_TRANSLATE_NOOP("Core", "While reacting, until an impact")}},
                         {delay, {QT_TRANSLATE_NOOP("Core", "After reacting, until an impact")}}};
    else
        run.equations = {{0, {QT_TRANSLATE_NOOP("Core", "While reacting")}},
                         {delay, {QT_TRANSLATE_NOOP("Core", "After reacting")}}};
    return run;
}

std::optional<double> thinkingDistance(const Run& run)
{
    const double delay = run.settings()[key::delay];
    return precedes(run.duration(), delay) ? std::nullopt : std::optional(run.trajectory().at(delay).distance);
}

std::optional<double> stoppingDistance(const Run& run)
{
    const bool hasHalted = run.ending() == EventKind::Stop && run.last().speed() == 0;
    return hasHalted ? std::optional(run.last().distance) : std::nullopt;
}

std::optional<double> brakingDistance(const Run& run)
{
    const std::optional<double> stopping = stoppingDistance(run);
    return stopping ? std::optional(*stopping - thinkingDistance(run).value_or(*stopping)) : std::nullopt;
}

std::vector<Result> results()
{
    const auto brakes = [](const Run& run) { return run.settings()[key::atRest] == "stop"; };
    const auto unlessItBrakes = [](Result each) {
        each.appliesTo = [](const Run& run) { return run.settings()[key::atRest] != "stop"; };
        return each;
    };
    return {
        {"thinking_distance", QT_TRANSLATE_NOOP("Core", "Thinking distance"), unit::metre, thinkingDistance, brakes},
        {"braking_distance", QT_TRANSLATE_NOOP("Core", "Braking distance"), unit::metre, brakingDistance, brakes},
        {"stopping_distance", QT_TRANSLATE_NOOP("Core", "Stopping distance"), unit::metre, stoppingDistance, brakes},
        unlessItBrakes({"final_velocity", QT_TRANSLATE_NOOP("Core", "Final velocity"), unit::velocity,
                        [](const Run& run) { return std::optional(run.last().velocity.x); }}),
        unlessItBrakes(track::displacement()),
        unlessItBrakes(result::distance()),
        track::timeToWall()};
}

std::optional<FitMatch> matchFit(const FittedMotion& fit)
{
    const Axis axis = fit.axes.front();
    if (fit.isPlanar() || fit.isFreeFall() || fit.start.acceleration[axis] == 0)
        return std::nullopt;
    const Settings changes{{track::key::x0, fit.start.position[axis]},
                           {key::v0, fit.start.velocity[axis]},
                           {key::a, fit.start.acceleration[axis]},
                           {common::key::duration, fit.duration}};
    return FitMatch{changes};
}

Model model()
{
    return {
        .id = "accelerated",
        .name = QT_TRANSLATE_NOOP("Core", "Accelerated"),
        .summary = QT_TRANSLATE_NOOP("Core", "Velocity changes at a steady rate."),
        .axes = {Axis::X},
        .parameters =
            {
                track::start(),
                common::velocity(key::v0, QT_TRANSLATE_NOOP("Core", "Start velocity"),
                                 QT_TRANSLATE_NOOP("Core", "The velocity at time zero. Negative is to the left."), 1.5,
                                 {-10, 10}),
                common::acceleration(key::a, QT_TRANSLATE_NOOP("Core", "Acceleration"),
                                     QT_TRANSLATE_NOOP("Core", "How much the velocity changes in each second."), 1),
                {key::delay,
                 QT_TRANSLATE_NOOP("Core", "Reaction time"),
                 QT_TRANSLATE_NOOP("Core", "How long it is before the acceleration begins."),
                 unit::second,
                 0.0,
                 {{0, 3}, 0.1},
                 {0, 3600}},
                {.id = key::atRest,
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
                {QT_TRANSLATE_NOOP("Core", "From rest"), {{key::v0, 0.0}}},
                {QT_TRANSLATE_NOOP("Core", "Speeding up"), {}},
                {QT_TRANSLATE_NOOP("Core", "Slowing and turning back"),
                 {{key::v0, 6.0}, {key::a, -2.0}, {common::key::duration, 5.0}}},
                {QT_TRANSLATE_NOOP("Core", "Braking car"),
                 {{key::v0, 20.0},
                  {key::a, -6.0},
                  {key::delay, 0.7},
                  {key::atRest, "stop"},
                  {common::key::duration, 30.0}}},
                {QT_TRANSLATE_NOOP("Core", "Between walls"),
                 {{track::key::walls, "bounce"}, {track::key::length, 6.4}, {common::key::duration, 12.0}}},
            },
        .varied = {key::v0, key::a, key::delay},
        .results = results(),
        .solve = solve,
        .twinRules = rules,
        .place = track::place,
        .aim =
            [](Vec2 velocity) {
                return Settings{{key::v0, velocity.x}};
            },
        .matchFit = matchFit,
        .hintWhenInstant = track::stopsAtOnce,
    };
}

} // namespace kinetape::accelerated
