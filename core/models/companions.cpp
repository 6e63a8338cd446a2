#include "core/models/companions.h"

#include "core/models/model.h"
#include "core/motion/frame_by_frame.h"

#include <utility>

namespace kinetape {
namespace {

SharedRun likeRun(const Run& run, Motion motion)
{
    Scenery scenery{run.scenery.body, run.scenery.walls};
    return std::make_shared<const Run>(Run{std::move(motion), run.setup(), run.axes, std::move(scenery), run.weight});
}

} // namespace

SharedRun vacuumOf(const Run& run)
{
    MotionSetup setup = run.model->setup(run.settings);
    return std::exchange(setup.air, std::nullopt) && run.trajectory.bounds().position.x.size() > 0
             ? likeRun(run, solveMotion(setup))
             : nullptr;
}

Twin twinOf(const Run& run, double frameRate, const Checkpoint& checkpoint)
{
    const MotionSetup setup = run.model->setup(run.settings);
    // The twin may land or stop late, but is not followed for ever if it fails to.
    const double until = std::min(setup.duration, 2 * run.duration() + 2 / frameRate);
    const SharedRun twin = likeRun(run, solveFrameByFrame(setup, frameRate, until, checkpoint));
    return {twin, frameRate, largestError(twin->trajectory, run.trajectory)};
}

} // namespace kinetape
