// Straight up and back down, under gravity.
#include "core/models/shared/common.h"
#include "core/models/shared/flight.h"
#include "core/motion/between_walls.h"

namespace kinetape::jump {

namespace key {
constexpr NumberKey v0{"v0"};
} // namespace key

MotionSetup rules(const Settings& settings)
{
    return {.y = flight::setup(settings, settings[key::v0]), .duration = settings[common::key::duration]};
}

Run solve(const Settings& settings, const Checkpoint& checkpoint)
{
    Run run = flight::runOf(solveBetweenWalls(rules(settings), checkpoint), settings, 1);
    run.bodies.front().look = Look::person();
    return run;
}

std::optional<FitMatch> matchFit(const FittedMotion& fit)
{
    if (fit.isPlanar() || !fit.isFreeFall())
        return std::nullopt;
    return flight::matchFit(fit, {{key::v0, fit.start.velocity.y}});
}

Model model()
{
    return {
        .id = "jump",
        .name = QT_TRANSLATE_NOOP("Core", "Vertical jump"),
        .summary = QT_TRANSLATE_NOOP("Core", "Gravity pulls all the way, even at the top."),
        .axes = {Axis::Y},
        .parameters =
            {
                common::velocity(key::v0, QT_TRANSLATE_NOOP("Core", "Take-off velocity"),
                                 QT_TRANSLATE_NOOP("Core", "The velocity on leaving the ground. Positive is upwards."),
                                 4, {-5, 20}),
                flight::height(),
                flight::gravity(),
                flight::timeLimit(),
            },
        .presets =
            {
                {QT_TRANSLATE_NOOP("Core", "Jump"), {}},
                {QT_TRANSLATE_NOOP("Core", "Throw up"), {{key::v0, 12.0}, {flight::key::height, 1.5}}},
                {QT_TRANSLATE_NOOP("Core", "Drop from a tower"), {{key::v0, 0.0}, {flight::key::height, 20.0}}},
            },
        .varied = {key::v0, flight::key::height},
        .results = {flight::time(),
                    flight::highestPoint(),
                    {"landing_speed", QT_TRANSLATE_NOOP("Core", "Landing speed"), unit::velocity,
                     [](const Run& run) { return flight::onceLanded(run, run.last().speed()); }}},
        .solve = solve,
        .twinRules = rules,
        .place = flight::place,
        .aim =
            [](Vec2 velocity) {
                return Settings{{key::v0, velocity.y}};
            },
        .matchFit = matchFit,
        .hintWhenInstant = QT_TRANSLATE_NOOP("Core", "The jumper is on the ground and not going up. "
                                                     "Raise the take-off velocity or the height."),
    };
}

} // namespace kinetape::jump
