// The same rules as a game would follow them, one frame at a time, with all the error that brings.
#pragma once

#include "core/motion/motion.h"

namespace kinetape {

/// It has a knot at each frame, and stops at the first frame that is not before `until`.
Motion solveFrameByFrame(const MotionSetup& setup, double frameRate, double until, const Checkpoint& checkpoint = {});

/// The farthest apart that the two are at any of the twin's frames.
double largestError(const Trajectory& twin, const Trajectory& exact);

} // namespace kinetape
