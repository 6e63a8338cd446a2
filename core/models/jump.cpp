// Straight up and back down, under gravity.
#include "core/models/common.h"
#include "core/models/flight.h"

namespace kinetape {
namespace jump {

MotionSetup setup(const Settings& settings)
{
    return {.y = flight::setup(settings, settings.number("v0")), .duration = settings.number("duration")};
}

Scenery scenery(const Settings& settings, const Motion& /*motion*/)
{
    return {.body = Body::Jumper, .tower = settings.number("height")};
}

std::vector<Result> results(const Run& run)
{
    return {flight::time(run), flight::highestPoint(run), flight::landingSpeed(run)};
}

} // namespace jump

Model jumpModel()
{
    return {
        .id = "jump",
        .name = QT_TRANSLATE_NOOP("Core", "Vertical jump"),
        .summary = QT_TRANSLATE_NOOP("Core", "Gravity pulls all the way, even at the top."),
        .axes = {Axis::Y},
        .parameters =
            {
                common::velocity("v0", QT_TRANSLATE_NOOP("Core", "Take-off velocity"),
                                 QT_TRANSLATE_NOOP("Core", "The velocity on leaving the ground. Positive is upwards."),
                                 4, {-5, 20}),
                flight::height(),
                flight::gravity(),
                flight::timeLimit(),
            },
        .presets =
            {
                {QT_TRANSLATE_NOOP("Core", "Jump"), {}},
                {QT_TRANSLATE_NOOP("Core", "Throw up"), {{"v0", 12.0}, {"height", 1.5}}},
                {QT_TRANSLATE_NOOP("Core", "Drop from a tower"), {{"v0", 0.0}, {"height", 20.0}}},
            },
        .varied = {"v0", "height"},
        .setup = jump::setup,
        .scenery = jump::scenery,
        .weight = flight::weight,
        .results = jump::results,
        .equations = common::openingEquations,
        .place = flight::place,
        .aim =
            [](Vec2 velocity) {
                return Settings{{"v0", velocity.y}};
            },
        .hintWhenInstant = QT_TRANSLATE_NOOP("Core", "The jumper is on the ground and not going up. "
                                                     "Raise the take-off velocity or the height."),
    };
}

} // namespace kinetape
