#include "ui/games/game_painter.h"

#include "core/motion/instant.h"
#include "ui/look/shapes.h"

namespace kinetape {

void drawGame(QPainter& painter, const GamePicture& picture, const Recorder* trail, double time,
              const Projection& projection, const Theme& theme, Pixels px)
{
    const QRectF view = projection.toPixels(picture.view);
    painter.fillRect(view.toRect(), theme.background);
    painter.setClipRect(view.toAlignedRect());

    constexpr double dotLasts = 2.5; // s
    const TickTimes ticks{10};
    const Range times = trail ? trail->times() : Range{0, 0};
    for (auto tick = ticks.firstFrom(std::max(times.min, time - dotLasts));
         trail && times.size() > 0 && tick <= ticks.lastBy(times.max); ++tick) {
        const double age = time - ticks.timeOf(tick);
        painter.setOpacity(0.7 * (1 - age / dotLasts));
        drawDisc(painter, projection.toPixels(trail->at(ticks.timeOf(tick)).position + picture.trailDrift * age),
                 px(2.6), theme.ink);
    }

    for (const Piece& piece : picture.pieces) {
        if (!view.adjusted(-1, -1, 1, 1).intersects(projection.toPixels(piece.ends.box()).adjusted(-1, -1, 1, 1)))
            continue;
        painter.setClipping(piece.kind != Piece::Kind::Wall); // a wall's hatching lies outside the view
        painter.setOpacity(piece.opacity);
        drawPiece(painter, piece, {projection.toPixels(piece.ends.from), projection.toPixels(piece.ends.to)},
                  painter.window(), theme, px);
    }
    painter.setOpacity(1);
    painter.setClipping(false);
}

} // namespace kinetape
