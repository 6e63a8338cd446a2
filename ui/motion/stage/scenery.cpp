#include "ui/look/shapes.h"
#include "ui/motion/stage/backdrop.h"

namespace kinetape {
namespace {

void drawCourt(QPainter& painter, const StageContext& context, const QRectF& faces)
{
    const double middle = context.projection.toPixels(Vec2{context.run().scenery.walls.x.middle(), 0}).x();
    painter.setPen(QPen(context.theme->border, context.px(1)));
    painter.drawLine(faces.topLeft(), faces.bottomLeft());
    painter.drawLine(faces.topRight(), faces.bottomRight());
    painter.setPen(QPen(context.theme->rule, context.px(2), Qt::DashLine, Qt::FlatCap));
    painter.drawLine(QPointF(middle, faces.top()), QPointF(middle, faces.bottom()));
}

void drawTower(QPainter& painter, const StageContext& context, const Run& run)
{
    const Pixels px = context.px;
    const QRectF body = BodyLayout(context.run(), px).outline;
    const QPointF top = context.projection.toPixels(Vec2{0, run.scenery.tower}) + QPointF(0, body.bottom());
    QRectF tower(top - QPointF(px(26), 0), QPointF(top.x() + px(5), wallFaces(context).bottom()));
    const Range reach = context.run().trajectory.bounds().position.x;
    if (reach.min < 0)
        tower.moveLeft(top.x() - px(5));
    if (reach.size() == 0) { // a plank, with nothing in the way of a straight fall
        tower.moveRight(top.x() - px(64));
        drawPanel(painter, QRectF(tower.left(), top.y(), top.x() - tower.left() - px(3), px(4)), 1,
                  context.theme->rule);
    }
    drawPanel(painter, tower & grown(context.frame, 2), 0, context.theme->border, context.theme->rule);
}

void drawTarget(QPainter& painter, const StageContext& context, double distance, double groundY)
{
    const Pixels px = context.px;
    const QPointF foot(context.projection.toPixels(Vec2{distance, 0}).x(), groundY);
    const double radius = std::min(Throw::radiusOf(distance) * context.projection.scale, context.frame.width());
    drawPanel(painter, QRectF(foot.x() - radius, foot.y() - px(4), 2 * radius, px(5)), px(2), context.theme->warning);
    painter.setPen(QPen(context.theme->ink, px(1.5)));
    painter.drawLine(foot - QPointF(0, px(4)), foot - QPointF(0, px(44)));
    painter.setPen(Qt::NoPen);
    painter.setBrush(context.theme->warning);
    painter.drawConvexPolygon(QPolygonF({{0, px(-45)}, {px(20), px(-37)}, {0, px(-29)}}).translated(foot));
}

} // namespace

QRectF wallFaces(const StageContext& context)
{
    const QRectF body = BodyLayout(context.run(), context.px).outline;
    const QRectF beyond = grown(context.frame, 2 * context.px(wallThickness));
    const Box& walls = context.run().scenery.walls;
    const auto corner = [&](Vec2 position, QPointF offset) {
        const QPointF pixel = context.projection.toPixels(position) + offset;
        return QPointF(std::clamp(pixel.x(), beyond.left(), beyond.right()),
                       std::clamp(pixel.y(), beyond.top(), beyond.bottom()));
    };
    return {corner({walls.x.min, walls.y.max}, body.topLeft()), corner({walls.x.max, walls.y.min}, body.bottomRight())};
}

void drawScenery(QPainter& painter, const StageContext& context)
{
    const Scenery& scenery = context.run().scenery;
    QRectF faces = wallFaces(context);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto wall = [&](const QLineF& face, QPointF outwards) {
        drawWall(painter, face, outwards, context.frame, *context.theme, context.px);
    };
    for (const Box& block : scenery.blocks)
        drawPanel(painter, context.projection.toPixels(block) & context.frame, 0, context.theme->border);
    // From the tallest down, so that a lower one is not lost inside it.
    std::vector<const ShownRun*> towered;
    for (const ShownRun& shown : context.runs) {
        if (shown.run->scenery.tower > 0 && context.laneOf(shown).isNull())
            towered.push_back(&shown);
    }
    std::ranges::sort(towered, std::greater(), [](const ShownRun* shown) { return shown->run->scenery.tower; });
    for (const ShownRun* shown : towered)
        drawTower(painter, context, *shown->run);

    if (!context.run().uses(Axis::Y))
        faces.setTop(faces.bottom() - context.px(90) + context.laneOf(context.runs.back()).y() * 0.8);
    else
        wall({faces.topLeft(), faces.topRight()}, {0, -1});
    wall({faces.bottomLeft(), faces.bottomRight()}, {0, 1});
    if (context.lesson.target)
        drawTarget(painter, context, *context.lesson.target, faces.bottom());
    if (scenery.isCourt) {
        drawCourt(painter, context, faces);
    } else {
        wall({faces.topLeft(), faces.bottomLeft()}, {-1, 0});
        wall({faces.topRight(), faces.bottomRight()}, {1, 0});
    }
}

} // namespace kinetape
