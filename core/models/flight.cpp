#include "core/models/flight.h"

namespace kinetape::flight {

Parameter height()
{
    return {"height",
            QT_TRANSLATE_NOOP("Core", "Height"),
            QT_TRANSLATE_NOOP("Core", "How high above the ground the body starts."),
            unit::metre,
            0.0,
            {{0, 25}, 0.1},
            limit::height};
}

Parameter gravity()
{
    return {.id = "gravity",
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
    return {"duration",
            QT_TRANSLATE_NOOP("Core", "Longest duration"),
            QT_TRANSLATE_NOOP("Core", "The run ends after this long if the body has not landed."),
            unit::second,
            3600.0,
            {{1, 3600}},
            limit::duration};
}

AxisSetup setup(const Settings& settings, double velocity)
{
    return {.position = settings.number("height"),
            .velocity = velocity,
            .acceleration = -settings.number("gravity"),
            .walls = {0, infinity},
            .atWall = EventKind::Land};
}

Weight weight(const Settings& settings)
{
    return {settings.has("mass") ? settings.number("mass") : 1, {0, -settings.number("gravity")}};
}

Settings place(const Settings& /*settings*/, Vec2 position)
{
    return {{"height", position.y}};
}

std::optional<double> onceLanded(const Run& run, double value)
{
    return run.ending() == EventKind::Land ? std::optional(value) : std::nullopt;
}

Result time(const Run& run)
{
    return {"flight_time", QT_TRANSLATE_NOOP("Core", "Flight time"), onceLanded(run, run.duration()), unit::second};
}

Result highestPoint(const Run& run)
{
    const bool stillRising = run.last().velocity.y > 0;
    return {"highest_point", QT_TRANSLATE_NOOP("Core", "Highest point"),
            stillRising ? std::nullopt : std::optional(run.trajectory.bounds().position.y.max), unit::metre};
}

Result landingSpeed(const Run& run)
{
    return {"landing_speed", QT_TRANSLATE_NOOP("Core", "Landing speed"), onceLanded(run, run.last().speed()),
            unit::velocity};
}

} // namespace kinetape::flight
