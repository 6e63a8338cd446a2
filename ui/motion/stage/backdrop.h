// The parts of the stage that stand still: the metre grid, the scenery and notes.
#pragma once

#include "ui/motion/stage/stage_context.h"

namespace kinetape {

/// Where the walls' faces are drawn: as far outside their true places as the body is wide, so that it
/// touches one at the instant when its position reaches it. A side without a wall lies outside the frame.
QRectF wallFaces(const StageContext& context);

void drawGrid(QPainter& painter, const StageContext& context);
void drawGridLabels(QPainter& painter, const StageContext& context);
void drawScenery(QPainter& painter, const StageContext& context);
void drawNotes(QPainter& painter, const StageContext& context);

} // namespace kinetape
