// A throw at an angle, under gravity.
#include "core/models/common.h"
#include "core/models/flight.h"

namespace kinetape {
namespace projectile {

MotionSetup setup(const Settings& settings)
{
    const Vec2 launch = fromPolar(settings.number("speed"), settings.number("angle"));
    return {{.velocity = launch.x}, flight::setup(settings, launch.y), settings.number("duration")};
}

std::vector<Result> results(const Run& run)
{
    const double range = std::abs(run.last().position.x);
    return {flight::time(run),
            {QT_TRANSLATE_NOOP("Core", "Range"), flight::onceLanded(run, range), unit::metre},
            flight::highestPoint(run)};
}

} // namespace projectile

Model projectileModel()
{
    return {
        .id = "projectile",
        .name = QT_TRANSLATE_NOOP("Core", "Projectile"),
        .summary = QT_TRANSLATE_NOOP("Core", "Steady sideways, falling freely."),
        .axes = {Axis::X, Axis::Y},
        .parameters =
            {
                common::speed("speed", QT_TRANSLATE_NOOP("Core", "Launch speed"), 15, 40),
                common::angle(45, {-90, 90}),
                flight::height(),
                flight::gravity(),
                flight::timeLimit(),
            },
        .presets =
            {
                {QT_TRANSLATE_NOOP("Core", "Level throw"), {{"speed", 10.0}, {"angle", 0.0}, {"height", 10.0}}},
                {QT_TRANSLATE_NOOP("Core", "Off a cliff"), {{"angle", 50.0}, {"height", 4.0}}},
                {QT_TRANSLATE_NOOP("Core", "45°"), {}},
                {QT_TRANSLATE_NOOP("Core", "No gravity"),
                 {{"speed", 10.0}, {"angle", 30.0}, {"gravity", 0.0}, {"duration", 10.0}}},
            },
        .setup = projectile::setup,
        .scenery = [](const Settings& settings, const Motion&) { return Scenery{.tower = settings.number("height")}; },
        .results = projectile::results,
        .equations = common::openingEquations,
        .place = flight::place,
        .aim = common::aimByAngle,
        .hintWhenInstant = QT_TRANSLATE_NOOP("Core", "It is on the ground and not going up, so it lands at once. "
                                                     "Launch it upwards or raise the height."),
    };
}

} // namespace kinetape
