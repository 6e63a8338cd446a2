// Draws any game's picture, in the same style as the stage.
#pragma once

#include "core/games/game.h"
#include "ui/look/piece_painter.h"
#include "ui/state/projection.h"

namespace kinetape {

/// The trail, if there is one, lies under the pieces.
void drawGame(QPainter& painter, const GamePicture& picture, const Recorder* trail, double time,
              const Projection& projection, const Theme& theme, Pixels px);

} // namespace kinetape
