// Constant velocity along a track.
#include "core/models/common.h"
#include "core/models/track.h"

namespace kinetape {
namespace uniform {

MotionSetup setup(const Settings& settings)
{
    return {.x = track::setup(settings, settings.number("v")), .duration = settings.number("duration")};
}

std::vector<Result> results(const Run& run)
{
    std::vector list{track::displacement(run), common::distance(run)};
    if (run.settings.choice("walls") != "none")
        list.push_back(track::timeToWall(run));
    return list;
}

} // namespace uniform

Model uniformModel()
{
    return {
        .id = "uniform",
        .name = QT_TRANSLATE_NOOP("Core", "Uniform"),
        .summary = QT_TRANSLATE_NOOP("Core", "Equal distances in equal times."),
        .axes = {Axis::X},
        .parameters =
            {
                track::start(),
                common::velocity(
                    "v", QT_TRANSLATE_NOOP("Core", "Velocity"),
                    QT_TRANSLATE_NOOP("Core", "How far the body moves in each second. Negative is to the left."), 1,
                    {-5, 5}),
                track::walls(),
                track::length(),
                common::duration(8),
            },
        .constraints = {track::startBetweenWalls()},
        .presets =
            {
                {QT_TRANSLATE_NOOP("Core", "Free run"), {}},
                {QT_TRANSLATE_NOOP("Core", "Stop at the wall"), {{"walls", "stop"}, {"length", 6.4}}},
                {QT_TRANSLATE_NOOP("Core", "Moving backwards"), {{"x0", 8.0}, {"v", -1.0}}},
            },
        .varied = {"v"},
        .setup = uniform::setup,
        .scenery = track::scenery,
        .results = uniform::results,
        .equations = common::openingEquations,
        .place = track::place,
        .aim =
            [](Vec2 velocity) {
                return Settings{{"v", velocity.x}};
            },
        .hintWhenInstant = track::stopsAtOnce,
    };
}

} // namespace kinetape
