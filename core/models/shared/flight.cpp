#include "core/models/shared/flight.h"

#include "core/models/shared/common.h"

namespace kinetape::flight {

Parameter height()
{
    return {key::height,
            QT_TRANSLATE_NOOP("Core", "Height"),
            QT_TRANSLATE_NOOP("Core", "How high above the ground the body starts."),
            unit::metre,
            0.0,
            {{0, 25}, 0.1},
            limit::height};
}

Parameter gravity()
{
    return {.id = key::gravity,
            .label = QT_TRANSLATE_NOOP("Core", "Gravity"),
            .meaning = QT_TRANSLATE_NOOP("Core", "How much speed a falling body gains in each second."),
            .unit = unit::acceleration,
            .initial = 9.81,
            .slider = {{0, 25}, 0.1},
            .limits = {0, 1000},
            .landmarks = {{QT_TRANSLATE_NOOP("Core", "Earth"), 9.81},
                          {QT_TRANSLATE_NOOP("Core", "Moon"), 1.62},
                          {QT_TRANSLATE_NOOP("Core", "Mars"), 3.71},
                          {QT_TRANSLATE_NOOP("Core", "Jupiter"), 24.79}}};
}

Parameter timeLimit()
{
    return {common::key::duration,
            QT_TRANSLATE_NOOP("Core", "Longest duration"),
            QT_TRANSLATE_NOOP("Core", "The run ends after this long if the body has not landed."),
            unit::second,
            3600.0,
            {{1, 3600}},
            limit::duration};
}

AxisSetup setup(const Settings& settings, double velocity)
{
    return {.position = settings[key::height],
            .velocity = velocity,
            .acceleration = -settings[key::gravity],
            .walls = {0, infinity},
            .atWall = EventKind::Land};
}

Run runOf(Motion motion, const Settings& settings, double mass)
{
    Run run = Run::ofOneBody(std::move(motion), Scene::walledIn(aboveTheGround));
    if (settings[key::height] > 0)
        run.scene.fixed.insert(run.scene.fixed.begin(),
                               {Piece::Kind::Platform, {Vec2{}, Vec2{0, settings[key::height]}}});
    const Vec2 pull{0, -settings[key::gravity]};
    Body& body = run.bodies.front();
    body.mass = mass;
    body.forces = {Force::weight(mass, pull)};
    body.setUniformGravity(pull, aboveTheGround);
    return run;
}

Settings place(const Settings& /*settings*/, Vec2 position)
{
    return {{key::height, position.y}};
}

std::optional<double> onceLanded(const Run& run, double value)
{
    return run.ending() == EventKind::Land ? std::optional(value) : std::nullopt;
}

FitMatch matchFit(const FittedMotion& fit, const Settings& launch)
{
    const Vec2 origin{fit.start.position.x, std::min(0.0, fit.places.y.min)};
    return {launch.with({{key::height, fit.start.position.y - origin.y},
                         {key::gravity, -fit.start.acceleration.y},
                         {common::key::duration, fit.duration}}),
            origin};
}

Result time()
{
    return {"flight_time", QT_TRANSLATE_NOOP("Core", "Flight time"), unit::second,
            [](const Run& run) { return onceLanded(run, run.duration()); }};
}

Result highestPoint()
{
    const auto top = [](const Run& run) {
        const bool stillRising = run.last().velocity.y > 0;
        return stillRising ? std::nullopt : std::optional(run.trajectory().bounds().position.y.max);
    };
    return {"highest_point", QT_TRANSLATE_NOOP("Core", "Highest point"), unit::metre, top};
}

} // namespace kinetape::flight
