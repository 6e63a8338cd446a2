#include "core/models/track.h"

#include "core/models/common.h"

namespace kinetape::track {
namespace {

Condition walled()
{
    return {"walls", {"stop", "bounce"}};
}

Range room(const Settings& settings)
{
    return walled().holds(settings) ? Range{0, settings.number("length")} : unbounded;
}

} // namespace

Parameter start()
{
    return common::position(
        "x0", QT_TRANSLATE_NOOP("Core", "Start position"),
        QT_TRANSLATE_NOOP("Core", "Where the body is at time zero. Negative is to the left of the origin."), 0,
        {-10, 10});
}

Parameter walls()
{
    return {.id = "walls",
            .label = QT_TRANSLATE_NOOP("Core", "Walls"),
            .meaning = QT_TRANSLATE_NOOP("Core", "What happens at the two ends of the track."),
            .initial = "none",
            .choices = {{"none", QT_TRANSLATE_NOOP("Core", "None")},
                        {"stop", QT_TRANSLATE_NOOP("Core", "Stop")},
                        {"bounce", QT_TRANSLATE_NOOP("Core", "Bounce")}}};
}

Parameter length()
{
    Parameter parameter = common::size("length", QT_TRANSLATE_NOOP("Core", "Track length"),
                                       QT_TRANSLATE_NOOP("Core", "The distance between the left and right walls."), 8);
    parameter.shownWhen = walled();
    return parameter;
}

Constraint startBetweenWalls()
{
    return {"x0", "length", walled()};
}

AxisSetup setup(const Settings& settings, double velocity)
{
    return {.position = settings.number("x0"),
            .velocity = velocity,
            .walls = room(settings),
            .atWall = settings.choice("walls") == "stop" ? EventKind::Stop : EventKind::Wall};
}

Scenery scenery(const Settings& settings, const Motion& /*motion*/)
{
    return {.walls = {room(settings), {0, infinity}}};
}

Settings place(const Settings& settings, Vec2 position)
{
    return {{"x0", room(settings).clamp(position.x)}};
}

Result displacement(const Run& run)
{
    const double moved = run.last().position.x - run.settings.number("x0");
    return {"displacement", QT_TRANSLATE_NOOP("Core", "Displacement"), moved, unit::metre};
}

Result timeToWall(const Run& run)
{
    const Range ends = run.scenery.walls.x;
    const auto isAtWall = [ends](const Event& event) {
        return event.before.x != 0 && event.position.x == (event.before.x > 0 ? ends.max : ends.min);
    };
    const auto first = std::ranges::find_if(run.events, isAtWall);
    return {"time_to_wall", QT_TRANSLATE_NOOP("Core", "Reaches a wall at"),
            first == run.events.end() ? std::nullopt : std::optional(first->time), unit::second};
}

} // namespace kinetape::track
