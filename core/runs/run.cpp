#include "core/runs/run.h"

#include "core/runs/parameter.h"

namespace kinetape {

Run Run::ofOneBody(Motion motion, Scene scene)
{
    Run run{.events = std::move(motion.events), .scene = std::move(scene), .equations = {{}}};
    run.bodies.push_back({.trajectory = std::move(motion.trajectory)});
    if (std::ranges::any_of(eventsAfter(run.events, 0), &Event::isImpact))
        run.equations.front().caption = {QT_TRANSLATE_NOOP("Core", "Until the first impact")};
    return run;
}

Box Run::placesInScene() const
{
    Box places;
    for (const Body& each : bodies)
        places.include(each.placesInScene());
    return places;
}

bool Run::isUnderOpenSky() const
{
    const Box room = scene.room();
    return body().uses(Axis::Y) && room.x == unbounded && std::isfinite(room.y.min) && std::isinf(room.y.max);
}

void Run::workOut(const std::vector<Result>& declared)
{
    for (const Result& each : declared) {
        if (each.appliesTo(*this))
            results.push_back({each, each.of(*this)});
    }
}

Result result::impacts()
{
    const auto count = [](const Run& run) -> std::optional<double> {
        return std::ranges::count_if(run.events, &Event::isImpact);
    };
    return {.id = "impacts", .label = QT_TRANSLATE_NOOP("Core", "Impacts"), .of = count, .isCount = true};
}

Result result::distance()
{
    return {"distance", QT_TRANSLATE_NOOP("Core", "Distance travelled"), unit::metre,
            [](const Run& run) { return std::optional(run.last().distance); }};
}

Result result::finalSpeed()
{
    return {"final_speed", QT_TRANSLATE_NOOP("Core", "Final speed"), unit::velocity,
            [](const Run& run) { return std::optional(run.last().speed()); }};
}

} // namespace kinetape
