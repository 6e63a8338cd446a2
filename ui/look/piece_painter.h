// Draws one piece of a scene, for the stage and for the games.
#pragma once

#include "core/runs/scene.h"
#include "ui/look/pixels.h"
#include "ui/look/theme.h"

#include <QPainter>

namespace kinetape {

QColor colourOf(Side side, const Theme& theme);

/// `ends` are the piece's own, in pixels. A wall is drawn only as far as it lies within `frame`.
void drawPiece(QPainter& painter, const Piece& piece, const QLineF& ends, const QRectF& frame, const Theme& theme,
               Pixels px);

} // namespace kinetape
