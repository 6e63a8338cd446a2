#include "core/motion/motion.h"

#include "core/motion/air.h"
#include "core/motion/between_walls.h"
#include "core/motion/stages.h"

namespace kinetape {

Motion solveMotion(const MotionSetup& setup, const Checkpoint& checkpoint)
{
    if (setup.air)
        return solveThroughAir(setup, *setup.air);
    if (!setup.stages.empty())
        return solveStages(setup.x, setup.stages);
    return solveBetweenWalls(setup, checkpoint);
}

} // namespace kinetape
