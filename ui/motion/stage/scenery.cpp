#include "ui/motion/stage/scenery.h"

#include "ui/look/piece_painter.h"
#include "ui/look/shapes.h"

namespace kinetape {
namespace {

Drawing pieceDrawing(const StageContext& context, const Piece& piece, const QLineF& ends)
{
    const double margin = context.px(piece.kind == Piece::Kind::Wall ? wallThickness + 2 : 3);
    return {grown(QRectF(ends.p1(), ends.p2()).normalized(), margin), [=, &context](QPainter& painter) {
                drawPiece(painter, piece, ends, context.frame, *context.theme, context.px);
            }};
}

Drawing pieceDrawing(const StageContext& context, const Piece& piece, const QRectF& box)
{
    return pieceDrawing(context, piece, QLineF(box.topLeft(), box.bottomRight()));
}

/// What the body touches is drawn as far off as the body is wide, and longer by as much.
QRectF faceOf(const Piece& piece, const StageContext& context)
{
    const QRectF body = context.bodyOutline();
    QRectF face = context.nearView(piece.ends.box()).adjusted(body.left(), body.top(), body.right(), body.bottom());
    if (piece.outwards.y != 0)
        return {face.left(), piece.outwards.y > 0 ? face.top() : face.bottom(), face.width(), 0};
    if (!anyUses(context.runs, Axis::Y)) // the walls of a level track reach only a little above its lanes
        face.setTop(face.bottom() - context.px(90) + context.laneOf(context.runs.back()).y() * 0.8);
    return {face.center().x() + piece.outwards.x * face.width() / 2, face.top(), 0, face.height()};
}

/// It stands behind the launch. Before a straight fall it stands aside, and a plank leads out from it.
void addPlatform(std::vector<Drawing>& drawings, const StageContext& context, const Piece& piece)
{
    const Pixels px = context.px;
    const QRectF line = context.nearView(piece.ends.box()).translated(0, context.bodyOutline().bottom());
    QRectF tower = line.adjusted(px(-26), 0, px(5), 0);
    const Range reach = context.run().placesInScene().x;
    if (reach.min < 0)
        tower.moveLeft(line.left() - px(5));
    if (reach.size() == 0) {
        tower.moveRight(line.left() - px(64));
        drawings.push_back(
            pieceDrawing(context, piece, QRectF(tower.topLeft(), line.topLeft() + QPointF(px(-3), px(4)))));
    }
    drawings.push_back(pieceDrawing(context, piece, tower));
}

void addPiece(std::vector<Drawing>& drawings, const StageContext& context, const Piece& piece)
{
    const Pixels px = context.px;
    switch (piece.kind) {
    case Piece::Kind::Wall:
    case Piece::Kind::EndLine:
    case Piece::Kind::MiddleLine: return drawings.push_back(pieceDrawing(context, piece, faceOf(piece, context)));
    case Piece::Kind::Paddle:
        return drawings.push_back(pieceDrawing(
            context, piece,
            faceOf(piece, context).adjusted(px(-4.5), 2, px(4.5), -2).translated(px(4.5) * piece.outwards.x, 0)));
    case Piece::Kind::Platform: return addPlatform(drawings, context, piece);
    case Piece::Kind::Rod:
        return drawings.push_back(pieceDrawing(
            context, piece,
            QLineF(context.projection.toPixels(piece.ends.from), context.projection.toPixels(piece.ends.to))));
    default: return drawings.push_back(pieceDrawing(context, piece, context.nearView(piece.ends.box())));
    }
}

Drawing targetDrawing(const StageContext& context, double distance)
{
    const Pixels px = context.px;
    const QPointF foot(context.projection.toPixels(Vec2{distance, 0}).x(), context.wallFaces().bottom());
    const double radius = std::min(Throw::radiusOf(distance) * context.projection.scale, context.frame.width());
    const QRectF mat(foot.x() - radius, foot.y() - px(4), 2 * radius, px(5));
    const QPolygonF flag = QPolygonF({{0, px(-45)}, {px(20), px(-37)}, {0, px(-29)}}).translated(foot);
    return {grown(mat | flag.boundingRect(), 2), [=, theme = context.theme](QPainter& painter) {
                drawPanel(painter, mat, px(2), theme->warning);
                painter.setRenderHint(QPainter::Antialiasing);
                painter.setPen(QPen(theme->ink, px(1.5)));
                painter.drawLine(foot - QPointF(0, px(4)), foot - QPointF(0, px(44)));
                painter.setPen(Qt::NoPen);
                painter.setBrush(theme->warning);
                painter.drawConvexPolygon(flag);
            }};
}

} // namespace

std::vector<Drawing> fixedScenery(const StageContext& context)
{
    std::vector<Piece> pieces;
    for (const ShownRun& shown : context.runs) {
        std::ranges::copy_if(shown.run->scene.fixed, std::back_inserter(pieces), [&](const Piece& piece) {
            return shown.role == Role::Main
                || (shown.role == Role::Kept && piece.kind == Piece::Kind::Platform && context.laneOf(shown).isNull());
        });
    }
    // Platforms come first, from the tallest down, so that a lower one is not lost inside it.
    std::ranges::stable_sort(pieces, std::greater(), [](const Piece& piece) {
        return piece.kind == Piece::Kind::Platform ? piece.ends.to.y : -infinity;
    });

    std::vector<Drawing> drawings;
    for (const Piece& piece : pieces)
        addPiece(drawings, context, piece);
    if (const std::optional<double> target = context.session.document.lesson().view.target)
        drawings.push_back(targetDrawing(context, *target));
    return drawings;
}

std::vector<Drawing> movingScenery(const StageContext& context, double time)
{
    std::vector<Drawing> drawings;
    for (const Piece& piece : context.run().scene.moving(time))
        addPiece(drawings, context, piece);
    return drawings;
}

} // namespace kinetape
