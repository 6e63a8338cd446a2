// The pieces of the runs' scenes, placed on the stage.
#pragma once

#include "ui/motion/stage/stage_item.h"

namespace kinetape {

/// The main run's fixed pieces, the platforms of the runs beside it, and any target.
std::vector<Drawing> fixedScenery(const StageContext& context);
std::vector<Drawing> movingScenery(const StageContext& context, double time);

} // namespace kinetape
