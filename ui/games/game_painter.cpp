#include "ui/games/game_painter.h"

#include "core/games/floors.h"
#include "core/motion/instant.h"
#include "ui/look/shapes.h"

namespace kinetape {

QColor colourOf(Side side, const Theme& theme)
{
    return side == Side::Red ? theme.warning : side == Side::Blue ? theme.accent : theme.ink;
}

void GamePainter::draw(const GamePicture& picture, const Recorder* trail, double time)
{
    const QRectF view = m_projection.toPixels(picture.view);
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.fillRect(view.toRect(), m_theme.background);
    m_painter.setClipRect(view.toAlignedRect());
    if (trail)
        drawTrail(*trail, picture.trailDrift, time);
    for (const Piece& piece : picture.pieces) {
        m_painter.setClipping(piece.kind != Piece::Kind::Wall);
        m_painter.setOpacity(piece.opacity);
        drawPiece(piece, view);
    }
    m_painter.setOpacity(1);
    m_painter.setClipping(false);
}

void GamePainter::drawPiece(const Piece& piece, const QRectF& view)
{
    const QRectF box = m_projection.toPixels(piece.box);
    const QColor colour = colourOf(piece.side, m_theme);
    const QLineF line(box.topLeft(), box.bottomRight());
    if (!view.adjusted(-1, -1, 1, 1).intersects(box.adjusted(-1, -1, 1, 1)))
        return;
    switch (piece.kind) {
    case Piece::Kind::Tint: m_painter.fillRect(box.toRect(), colour); break;
    case Piece::Kind::Wall: {
        const QPointF away = box.center() - view.center();
        const QPointF outwards =
            box.height() > box.width() ? QPointF(signOf(away.x()), 0) : QPointF(0, signOf(away.y()));
        drawWall(m_painter, line, outwards, m_painter.window(), m_theme, m_px);
        break;
    }
    case Piece::Kind::MiddleLine:
    case Piece::Kind::Deadline:
        m_painter.setPen(piece.kind == Piece::Kind::Deadline ? QPen(colour, m_px(4))
                                                             : QPen(m_theme.rule, m_px(2), Qt::DashLine, Qt::FlatCap));
        m_painter.drawLine(line);
        break;
    case Piece::Kind::Brick: drawBricks(box, piece.variant); break;
    case Piece::Kind::Paddle: drawPanel(m_painter, box, m_px(3), colour); break;
    case Piece::Kind::Marker: drawDisc(m_painter, box.center(), box.width() / 2, m_theme.velocity); break;
    case Piece::Kind::Ball: drawDisc(m_painter, box.center(), box.width() / 2, colour); break;
    case Piece::Kind::Sprite: drawSprite(piece.sprite, box); break;
    }
}

void GamePainter::drawBricks(const QRectF& slab, int variant)
{
    const double cell = Floor::cellWidth * m_projection.scale;
    for (int index = 0; index < qRound(slab.width() / cell); ++index) {
        const int left = qRound(slab.left() + index * cell);
        m_painter.fillRect(left, qRound(slab.top()), qRound(slab.left() + (index + 1) * cell) - left - 1,
                           qRound(slab.height()), m_theme.ofKept(variant + 2));
    }
}

void GamePainter::drawSprite(const char* name, const QRectF& box)
{
    const double ratio = m_painter.device()->devicePixelRatioF();
    const QSize size = (box.size() * ratio + QSizeF(0.01, 0.01)).toSize().expandedTo({1, 1});
    const QPixmap sprite = svgPixmap(QString(":/sprites/%1.svg").arg(name), size, ratio);
    m_painter.drawPixmap(box.topLeft(), sprite);
}

void GamePainter::drawTrail(const Recorder& recorder, Vec2 drift, double time)
{
    constexpr double lasts = 2.5; // s
    const TickTimes tickTimes{10};
    const Range times = recorder.times();
    for (auto tick = tickTimes.firstFrom(std::max(times.min, time - lasts));
         times.size() > 0 && tick <= tickTimes.lastBy(times.max); ++tick) {
        const double age = time - tickTimes.timeOf(tick);
        m_painter.setOpacity(0.7 * (1 - age / lasts));
        drawDisc(m_painter, m_projection.toPixels(recorder.at(tickTimes.timeOf(tick)).position + drift * age),
                 m_px(2.6), m_theme.ink);
    }
}

} // namespace kinetape
