// The metre grid behind everything, and its numbers.
#pragma once

#include "ui/motion/stage/stage_item.h"

namespace kinetape {

void drawGrid(QPainter& painter, const StageContext& context);
std::vector<Drawing> gridLabels(const StageContext& context);

} // namespace kinetape
