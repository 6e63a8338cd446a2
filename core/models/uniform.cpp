// Constant velocity along a track.
#include "core/models/shared/common.h"
#include "core/models/shared/track.h"
#include "core/motion/between_walls.h"

namespace kinetape::uniform {

namespace key {
constexpr NumberKey v{"v"};
} // namespace key

MotionSetup rules(const Settings& settings)
{
    return {.x = track::setup(settings, settings[key::v]), .duration = settings[common::key::duration]};
}

Run solve(const Settings& settings, const Checkpoint& checkpoint)
{
    return Run::ofOneBody(solveBetweenWalls(rules(settings), checkpoint), track::scene(settings));
}

std::optional<FitMatch> matchFit(const FittedMotion& fit)
{
    const Axis axis = fit.axes.front();
    if (fit.isPlanar() || fit.start.acceleration[axis] != 0)
        return std::nullopt;
    const Settings changes{{track::key::x0, fit.start.position[axis]},
                           {key::v, fit.start.velocity[axis]},
                           {common::key::duration, fit.duration}};
    return FitMatch{changes};
}

Model model()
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
                    key::v, QT_TRANSLATE_NOOP("Core", "Velocity"),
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
                {QT_TRANSLATE_NOOP("Core", "Stop at the wall"),
                 {{track::key::walls, "stop"}, {track::key::length, 6.4}}},
                {QT_TRANSLATE_NOOP("Core", "Moving backwards"), {{track::key::x0, 8.0}, {key::v, -1.0}}},
            },
        .varied = {key::v},
        .results = {track::displacement(), result::distance(), track::timeToWall()},
        .solve = solve,
        .twinRules = rules,
        .place = track::place,
        .aim =
            [](Vec2 velocity) {
                return Settings{{key::v, velocity.x}};
            },
        .matchFit = matchFit,
        .hintWhenInstant = track::stopsAtOnce,
    };
}

} // namespace kinetape::uniform
