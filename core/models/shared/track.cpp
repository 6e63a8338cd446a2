#include "core/models/shared/track.h"

#include "core/models/shared/common.h"

namespace kinetape::track {
namespace {

Condition walled()
{
    return {key::walls, {"stop", "bounce"}};
}

Range room(const Settings& settings)
{
    return walled().holds(settings) ? Range{0, settings[key::length]} : unbounded;
}

} // namespace

Parameter start()
{
    return common::position(
        key::x0, QT_TRANSLATE_NOOP("Core", "Start position"),
        QT_TRANSLATE_NOOP("Core", "Where the body is at time zero. Negative is to the left of the origin."), 0,
        {-10, 10});
}

Parameter walls()
{
    return {.id = key::walls,
            .label = QT_TRANSLATE_NOOP("Core", "Walls"),
            .meaning = QT_TRANSLATE_NOOP("Core", "What happens at the two ends of the track."),
            .initial = "none",
            .choices = {{"none", QT_TRANSLATE_NOOP("Core", "None")},
                        {"stop", QT_TRANSLATE_NOOP("Core", "Stop")},
                        {"bounce", QT_TRANSLATE_NOOP("Core", "Bounce")}}};
}

Parameter length()
{
    Parameter parameter = common::size(key::length, QT_TRANSLATE_NOOP("Core", "Track length"),
                                       QT_TRANSLATE_NOOP("Core", "The distance between the left and right walls."), 8);
    parameter.shownWhen = walled();
    return parameter;
}

Constraint startBetweenWalls()
{
    return {key::x0, key::length, walled()};
}

AxisSetup setup(const Settings& settings, double velocity)
{
    return {.position = settings[key::x0],
            .velocity = velocity,
            .walls = room(settings),
            .atWall = settings[key::walls] == "stop" ? EventKind::Stop : EventKind::Wall};
}

Scene scene(const Settings& settings)
{
    return Scene::walledIn({room(settings), aboveTheGround.y});
}

Settings place(const Settings& settings, Vec2 position)
{
    return {{key::x0, room(settings).clamp(position.x)}};
}

Result displacement()
{
    return {"displacement", QT_TRANSLATE_NOOP("Core", "Displacement"), unit::metre,
            [](const Run& run) { return std::optional(run.last().position.x - run.settings()[key::x0]); }};
}

Result timeToWall()
{
    const auto firstArrival = [](const Run& run) {
        const auto isAtWall = [ends = room(run.settings())](const Event& event) {
            return event.before.x != 0 && event.position.x == (event.before.x > 0 ? ends.max : ends.min);
        };
        const auto first = std::ranges::find_if(run.events, isAtWall);
        return first == run.events.end() ? std::nullopt : std::optional(first->time);
    };
    return {"time_to_wall", QT_TRANSLATE_NOOP("Core", "Reaches a wall at"), unit::second, firstArrival,
            [](const Run& run) { return walled().holds(run.settings()); }};
}

} // namespace kinetape::track
