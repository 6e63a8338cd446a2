// A flight through air, integrated numerically.
#pragma once

#include "core/motion/motion.h"

namespace kinetape {

Motion solveThroughAir(const MotionSetup& setup, const Air& air);

} // namespace kinetape
