// What is written on the stage: a hint, the turning point, and the names of the runs beside the main one.
#pragma once

#include "ui/motion/stage/stage_item.h"

namespace kinetape {

std::vector<Drawing> stageNotes(const StageContext& context);
/// Says that dots are left out, if they are.
Drawing strideNote(const StageContext& context, std::int64_t stride);

} // namespace kinetape
