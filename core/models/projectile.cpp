// A throw at an angle, under gravity and perhaps through air.
#include "core/models/shared/air_resistance.h"
#include "core/models/shared/common.h"
#include "core/models/shared/flight.h"
#include "core/motion/air.h"
#include "core/motion/between_walls.h"

namespace kinetape::projectile {

std::vector<Parameter> parameters()
{
    std::vector list{common::speed(common::key::speed, QT_TRANSLATE_NOOP("Core", "Launch speed"),
                                   QT_TRANSLATE_NOOP("Core", "How fast the body is moving as it is thrown."), 15, 40),
                     common::angle(45, {-90, 90}), flight::height(), flight::gravity()};
    std::ranges::move(air_resistance::parameters(), std::back_inserter(list));
    list.push_back(flight::timeLimit());
    return list;
}

MotionSetup rules(const Settings& settings)
{
    const Vec2 launch = fromPolar(settings[common::key::speed], settings[common::key::angle]);
    return {{.velocity = launch.x},
            flight::setup(settings, launch.y),
            settings[common::key::duration],
            air_resistance::airOf(settings)};
}

Run solve(const Settings& settings, const Checkpoint& checkpoint)
{
    const MotionSetup setup = rules(settings);
    const double mass = settings[air_resistance::key::mass];
    if (!setup.air)
        return flight::runOf(solveBetweenWalls(setup, checkpoint), settings, mass);

    Run run = flight::runOf(solveThroughAir(setup, *setup.air), settings, mass);
    run.bodies.front().forces.push_back(air_resistance::drag(*setup.air, mass));
    run.equations = {air_resistance::equations()};
    return run;
}

std::vector<Result> results()
{
    const auto range = [](const Run& run) { return flight::onceLanded(run, std::abs(run.last().position.x)); };
    return {flight::time(),
            {"range", QT_TRANSLATE_NOOP("Core", "Range"), unit::metre, range},
            flight::highestPoint(),
            air_resistance::terminalVelocity()};
}

/// At 45° from the ground, the range is v²/g.
double farthestThrow(const Settings& settings)
{
    return std::pow(settings[common::key::speed], 2) / settings[flight::key::gravity];
}

std::optional<FitMatch> matchFit(const FittedMotion& fit)
{
    if (!fit.isPlanar() || !fit.isFreeFall())
        return std::nullopt;
    return flight::matchFit(fit, common::aimByAngle(fit.start.velocity));
}

Model model()
{
    return {
        .id = "projectile",
        .name = QT_TRANSLATE_NOOP("Core", "Projectile"),
        .summary = QT_TRANSLATE_NOOP("Core", "Thrown, then left to gravity and the air."),
        .axes = {Axis::X, Axis::Y},
        .parameters = parameters(),
        .presets =
            {
                {QT_TRANSLATE_NOOP("Core", "Level throw"),
                 {{common::key::speed, 10.0}, {common::key::angle, 0.0}, {flight::key::height, 10.0}}},
                {QT_TRANSLATE_NOOP("Core", "Off a cliff"), {{common::key::angle, 50.0}, {flight::key::height, 4.0}}},
                {QT_TRANSLATE_NOOP("Core", "45°"), {}},
                {QT_TRANSLATE_NOOP("Core", "No gravity"),
                 {{common::key::speed, 10.0},
                  {common::key::angle, 30.0},
                  {flight::key::gravity, 0.0},
                  {common::key::duration, 10.0}}},
                {QT_TRANSLATE_NOOP("Core", "Baseball"),
                 {{common::key::speed, 40.0},
                  {common::key::angle, 35.0},
                  {flight::key::height, 1.0},
                  {air_resistance::key::drag, "quadratic"}}},
                {QT_TRANSLATE_NOOP("Core", "Table-tennis ball"),
                 {{common::key::speed, 12.0},
                  {common::key::angle, 40.0},
                  {flight::key::height, 1.0},
                  {air_resistance::key::drag, "quadratic"},
                  {air_resistance::key::mass, 0.0027},
                  {air_resistance::key::diameter, 0.04},
                  {air_resistance::key::dragCoefficient, 0.45}}},
                {QT_TRANSLATE_NOOP("Core", "Skydiver"),
                 {{common::key::speed, 0.0},
                  {common::key::angle, 0.0},
                  {flight::key::height, 1000.0},
                  {air_resistance::key::drag, "quadratic"},
                  {air_resistance::key::mass, 80.0},
                  {air_resistance::key::diameter, 0.8},
                  {air_resistance::key::dragCoefficient, 1.0}}},
            },
        .varied = {common::key::speed, common::key::angle, flight::key::height, air_resistance::key::mass},
        .results = results(),
        .solve = solve,
        .twinRules = rules,
        .withoutAir = air_resistance::withoutAir,
        .place = flight::place,
        .aim = common::aimByAngle,
        .farthestThrow = farthestThrow,
        .matchFit = matchFit,
        .hintWhenInstant = QT_TRANSLATE_NOOP("Core", "It is on the ground and not going up, so it lands at once. "
                                                     "Launch it upwards or raise the height."),
    };
}

} // namespace kinetape::projectile
