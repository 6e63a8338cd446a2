// Solves a motion as a game would, one frame at a time, with the numerical error that this brings.
#pragma once

#include "core/motion/motion.h"

namespace kinetape {

/// It has a knot at each frame, and stops at the first frame that is not before `until`.
Motion solveFrameByFrame(const MotionSetup& setup, double frameRate, double until, const Checkpoint& checkpoint = {});

/// The largest distance between the frame-by-frame twin and the exact motion, at any frame.
double largestError(const Trajectory& twin, const Trajectory& exact);

} // namespace kinetape
