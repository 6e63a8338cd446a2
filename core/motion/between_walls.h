// Constant acceleration between walls: joins the exact solutions for x and y.
#pragma once

#include "core/motion/motion.h"

namespace kinetape {

Motion solveBetweenWalls(const MotionSetup& setup, const Checkpoint& checkpoint);

} // namespace kinetape
