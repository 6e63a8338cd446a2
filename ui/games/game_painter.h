// Draws any game's picture, in the stage's manner.
#pragma once

#include "core/games/game.h"
#include "ui/look/shapes.h"
#include "ui/state/projection.h"

namespace kinetape {

QColor colourOf(Side side, const Theme& theme);

class GamePainter {
public:
    GamePainter(QPainter& painter, const Projection& projection, const Theme& theme, Pixels px)
        : m_painter(painter), m_projection(projection), m_theme(theme), m_px(px)
    {
    }

    /// The trail, if there is one, lies under the ball.
    void draw(const GamePicture& picture, const Recorder* trail, double time);

private:
    void drawPiece(const Piece& piece, const QRectF& view);
    void drawBricks(const QRectF& slab, int variant);
    void drawSprite(const char* name, const QRectF& box);
    void drawTrail(const Recorder& recorder, Vec2 drift, double time);

    QPainter& m_painter;
    const Projection& m_projection;
    const Theme& m_theme;
    Pixels m_px;
};

} // namespace kinetape
