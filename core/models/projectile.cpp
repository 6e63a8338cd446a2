// A throw at an angle, under gravity and perhaps through air.
#include "core/models/air_resistance.h"
#include "core/models/common.h"
#include "core/models/flight.h"

namespace kinetape {
namespace projectile {

std::vector<Parameter> parameters()
{
    std::vector list{common::speed("speed", QT_TRANSLATE_NOOP("Core", "Launch speed"),
                                   QT_TRANSLATE_NOOP("Core", "How fast the body is moving as it is thrown."), 15, 40),
                     common::angle(45, {-90, 90}), flight::height(), flight::gravity()};
    std::ranges::move(air_resistance::parameters(), std::back_inserter(list));
    list.push_back(flight::timeLimit());
    return list;
}

MotionSetup setup(const Settings& settings)
{
    const Vec2 launch = fromPolar(settings.number("speed"), settings.number("angle"));
    return {{.velocity = launch.x},
            flight::setup(settings, launch.y),
            settings.number("duration"),
            air_resistance::airOf(settings)};
}

std::vector<Result> results(const Run& run)
{
    const double range = std::abs(run.last().position.x);
    std::vector<Result> list{flight::time(run),
                             {"range", QT_TRANSLATE_NOOP("Core", "Range"), flight::onceLanded(run, range), unit::metre},
                             flight::highestPoint(run)};
    if (const auto air = air_resistance::airOf(run.settings))
        list.push_back({"terminal_velocity", QT_TRANSLATE_NOOP("Core", "Terminal velocity"),
                        air->terminalSpeed(run.settings.number("gravity")), unit::velocity});
    return list;
}

} // namespace projectile

Model projectileModel()
{
    return {
        .id = "projectile",
        .name = QT_TRANSLATE_NOOP("Core", "Projectile"),
        .summary = QT_TRANSLATE_NOOP("Core", "Thrown, then left to gravity and the air."),
        .axes = {Axis::X, Axis::Y},
        .parameters = projectile::parameters(),
        .presets =
            {
                {QT_TRANSLATE_NOOP("Core", "Level throw"), {{"speed", 10.0}, {"angle", 0.0}, {"height", 10.0}}},
                {QT_TRANSLATE_NOOP("Core", "Off a cliff"), {{"angle", 50.0}, {"height", 4.0}}},
                {QT_TRANSLATE_NOOP("Core", "45°"), {}},
                {QT_TRANSLATE_NOOP("Core", "No gravity"),
                 {{"speed", 10.0}, {"angle", 30.0}, {"gravity", 0.0}, {"duration", 10.0}}},
                {QT_TRANSLATE_NOOP("Core", "Baseball"),
                 {{"speed", 40.0}, {"angle", 35.0}, {"height", 1.0}, {"drag", "quadratic"}}},
                {QT_TRANSLATE_NOOP("Core", "Table-tennis ball"),
                 {{"speed", 12.0},
                  {"angle", 40.0},
                  {"height", 1.0},
                  {"drag", "quadratic"},
                  {"mass", 0.0027},
                  {"diameter", 0.04},
                  {"drag_coefficient", 0.45}}},
                {QT_TRANSLATE_NOOP("Core", "Skydiver"),
                 {{"speed", 0.0},
                  {"angle", 0.0},
                  {"height", 1000.0},
                  {"drag", "quadratic"},
                  {"mass", 80.0},
                  {"diameter", 0.8},
                  {"drag_coefficient", 1.0}}},
            },
        .varied = {"speed", "angle", "height", "mass"},
        .setup = projectile::setup,
        .scenery = [](const Settings& settings, const Motion&) { return Scenery{.tower = settings.number("height")}; },
        .weight = flight::weight,
        .results = projectile::results,
        .equations = common::openingEquations,
        .place = flight::place,
        .aim = common::aimByAngle,
        .hintWhenInstant = QT_TRANSLATE_NOOP("Core", "It is on the ground and not going up, so it lands at once. "
                                                     "Launch it upwards or raise the height."),
        .throwsAtTargets = true,
    };
}

} // namespace kinetape
