#include "core/runs/companions.h"

#include "core/motion/frame_by_frame.h"
#include "core/runs/solve.h"

namespace kinetape {

SharedRun vacuumOf(const Run& run)
{
    const Model* model = run.source.model();
    const std::optional<Settings> settings =
        model && model->withoutAir ? model->withoutAir(run.settings()) : std::nullopt;
    return settings && run.placesInScene().x.size() > 0 ? solve(Simulation{model, *settings}) : nullptr;
}

bool canHaveTwin(const Source& source)
{
    return source.model() && source.model()->twinRules;
}

Twin twinOf(const Run& run, double frameRate, const Checkpoint& checkpoint)
{
    if (!canHaveTwin(run.source))
        return {.frameRate = frameRate};
    const Model& model = *run.source.model();
    const MotionSetup rules = model.twinRules(run.settings());
    // The twin may land or stop late, but is not followed for ever if it fails to.
    const double until = std::min(rules.duration, 2 * run.duration() + 2 / frameRate);
    Run twin =
        Run::ofOneBody(solveFrameByFrame(rules, frameRate, until, checkpoint), Scene::walledIn(run.scene.room()));
    Body& body = twin.bodies.front();
    body.mass = run.body().mass;
    body.axes = run.body().axes;
    body.frame = run.body().frame;
    body.potentialEnergy = run.body().potentialEnergy;
    twin.source = run.source;
    twin.workOut(model.results);
    const double error = largestError(twin.trajectory(), run.trajectory());
    return {std::make_shared<const Run>(std::move(twin)), frameRate, error};
}

} // namespace kinetape
