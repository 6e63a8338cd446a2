#include "core/motion/motion.h"

#include "core/motion/air.h"
#include "core/motion/between_walls.h"
#include "core/motion/legs.h"

namespace kinetape {

Motion solveMotion(const MotionSetup& setup, const Checkpoint& checkpoint)
{
    if (setup.air)
        return solveThroughAir(setup, *setup.air);
    if (!setup.legs.empty())
        return solveLegs(setup.x, setup.legs);
    return solveBetweenWalls(setup, checkpoint);
}

} // namespace kinetape
