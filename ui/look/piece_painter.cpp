#include "ui/look/piece_painter.h"

#include "ui/look/shapes.h"

namespace kinetape {
namespace {

void drawSprite(QPainter& painter, const char* name, const QRectF& box)
{
    const double ratio = painter.device()->devicePixelRatioF();
    const QSize size = (box.size() * ratio + QSizeF(0.01, 0.01)).toSize().expandedTo({1, 1});
    painter.drawPixmap(box.topLeft(), svgPixmap(QString(":/sprites/%1.svg").arg(name), size, ratio));
}

} // namespace

QColor colourOf(Side side, const Theme& theme)
{
    return side == Side::Red ? theme.warning : side == Side::Blue ? theme.accent : theme.ink;
}

void drawPiece(QPainter& painter, const Piece& piece, const QLineF& ends, const QRectF& frame, const Theme& theme,
               Pixels px)
{
    const QRectF box = QRectF(ends.p1(), ends.p2()).normalized();
    const QColor colour = colourOf(piece.side, theme);
    const auto drawLine = [&](const QPen& pen) {
        painter.setPen(pen);
        painter.drawLine(ends);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    switch (piece.kind) {
    case Piece::Kind::Wall:
        return drawWall(painter, {box.topLeft(), box.bottomRight()}, {piece.outwards.x, -piece.outwards.y}, frame,
                        theme, px);
    case Piece::Kind::EndLine: return drawLine(QPen(theme.border, px(1)));
    case Piece::Kind::MiddleLine: return drawLine(QPen(theme.rule, px(2), Qt::DashLine, Qt::FlatCap));
    case Piece::Kind::Deadline: return drawLine(QPen(colour, px(4)));
    case Piece::Kind::Rod: return drawLine(QPen(theme.muted, px(1.5)));
    case Piece::Kind::Platform: return drawPanel(painter, box, 0, theme.border, theme.rule);
    case Piece::Kind::Tint: return painter.fillRect(box.toRect(), colour);
    case Piece::Kind::Block: return drawPanel(painter, box, 0, theme.border);
    case Piece::Kind::Brick: // with a pixel of mortar on its right
        return painter.fillRect(qRound(box.left()), qRound(box.top()), qRound(box.right()) - qRound(box.left()) - 1,
                                qRound(box.height()), theme.ofKept(piece.variant + 2));
    case Piece::Kind::Paddle: return drawPanel(painter, box, px(3), colour);
    case Piece::Kind::Marker: return drawDisc(painter, box.center(), box.width() / 2, theme.velocity);
    case Piece::Kind::Ball: return drawDisc(painter, box.center(), box.width() / 2, colour);
    case Piece::Kind::Sprite: return drawSprite(painter, piece.sprite, box);
    }
}

} // namespace kinetape
