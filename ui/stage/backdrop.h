// The parts of the stage that stand still: the metre grid, the scenery and notes.
#pragma once

#include "ui/stage/shot.h"

namespace kinetape {

/// Where the walls' faces are drawn: as far outside their true places as the body is wide, so that it
/// touches one at the instant when its position reaches it. A side without a wall lies outside the frame.
QRectF wallFaces(const Shot& shot);

void drawGrid(QPainter& painter, const Shot& shot);
void drawGridLabels(QPainter& painter, const Shot& shot);
void drawScenery(QPainter& painter, const Shot& shot);
void drawNotes(QPainter& painter, const Shot& shot);

} // namespace kinetape
