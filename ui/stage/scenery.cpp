#include "ui/look/shapes.h"
#include "ui/stage/backdrop.h"

namespace kinetape {
namespace {

void drawCourt(QPainter& painter, const Shot& shot, const QRectF& faces)
{
    const double middle = shot.projection.toPixels(Vec2{shot.run().scenery.walls.x.middle(), 0}).x();
    painter.setPen(QPen(shot.theme->border, shot.px(1)));
    painter.drawLine(faces.topLeft(), faces.bottomLeft());
    painter.drawLine(faces.topRight(), faces.bottomRight());
    painter.setPen(QPen(shot.theme->rule, shot.px(2), Qt::DashLine, Qt::FlatCap));
    painter.drawLine(QPointF(middle, faces.top()), QPointF(middle, faces.bottom()));
}

void drawTower(QPainter& painter, const Shot& shot, const Run& run)
{
    const Pixels px = shot.px;
    const QRectF body = BodyLayout(shot.run(), px).outline;
    const QPointF top = shot.projection.toPixels(Vec2{0, run.scenery.tower}) + QPointF(0, body.bottom());
    QRectF tower(top - QPointF(px(26), 0), QPointF(top.x() + px(5), wallFaces(shot).bottom()));
    const Range reach = shot.run().trajectory.bounds().position.x;
    if (reach.min < 0)
        tower.moveLeft(top.x() - px(5));
    if (reach.size() == 0) { // a plank, with nothing in the way of a straight fall
        tower.moveRight(top.x() - px(64));
        drawPanel(painter, QRectF(tower.left(), top.y(), top.x() - tower.left() - px(3), px(4)), 1, shot.theme->rule);
    }
    drawPanel(painter, tower & grown(shot.frame, 2), 0, shot.theme->border, shot.theme->rule);
}

void drawTarget(QPainter& painter, const Shot& shot, double distance, double groundY)
{
    const Pixels px = shot.px;
    const QPointF foot(shot.projection.toPixels(Vec2{distance, 0}).x(), groundY);
    const double radius = std::min(Throw::radiusOf(distance) * shot.projection.scale, shot.frame.width());
    drawPanel(painter, QRectF(foot.x() - radius, foot.y() - px(4), 2 * radius, px(5)), px(2), shot.theme->warning);
    painter.setPen(QPen(shot.theme->ink, px(1.5)));
    painter.drawLine(foot - QPointF(0, px(4)), foot - QPointF(0, px(44)));
    painter.setPen(Qt::NoPen);
    painter.setBrush(shot.theme->warning);
    painter.drawConvexPolygon(QPolygonF({{0, px(-45)}, {px(20), px(-37)}, {0, px(-29)}}).translated(foot));
}

} // namespace

QRectF wallFaces(const Shot& shot)
{
    const QRectF body = BodyLayout(shot.run(), shot.px).outline;
    const QRectF beyond = grown(shot.frame, 2 * shot.px(wallThickness));
    const Box& walls = shot.run().scenery.walls;
    const auto corner = [&](Vec2 position, QPointF offset) {
        const QPointF pixel = shot.projection.toPixels(position) + offset;
        return QPointF(std::clamp(pixel.x(), beyond.left(), beyond.right()),
                       std::clamp(pixel.y(), beyond.top(), beyond.bottom()));
    };
    return {corner({walls.x.min, walls.y.max}, body.topLeft()), corner({walls.x.max, walls.y.min}, body.bottomRight())};
}

void drawScenery(QPainter& painter, const Shot& shot)
{
    const Scenery& scenery = shot.run().scenery;
    QRectF faces = wallFaces(shot);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto wall = [&](const QLineF& face, QPointF outwards) {
        drawWall(painter, face, outwards, shot.frame, *shot.theme, shot.px);
    };
    for (const Box& block : scenery.blocks)
        drawPanel(painter, shot.projection.toPixels(block) & shot.frame, 0, shot.theme->border);
    // From the tallest down, so that a lower one is not lost inside it.
    std::vector<const ShownRun*> towered;
    for (const ShownRun& shown : shot.runs) {
        if (shown.run->scenery.tower > 0 && shot.laneOf(shown).isNull())
            towered.push_back(&shown);
    }
    std::ranges::sort(towered, std::greater(), [](const ShownRun* shown) { return shown->run->scenery.tower; });
    for (const ShownRun* shown : towered)
        drawTower(painter, shot, *shown->run);

    if (!shot.run().uses(Axis::Y))
        faces.setTop(faces.bottom() - shot.px(90) + shot.laneOf(shot.runs.back()).y() * 0.8);
    else
        wall({faces.topLeft(), faces.topRight()}, {0, -1});
    wall({faces.bottomLeft(), faces.bottomRight()}, {0, 1});
    if (shot.lesson.target)
        drawTarget(painter, shot, *shot.lesson.target, faces.bottom());
    if (scenery.isCourt) {
        drawCourt(painter, shot, faces);
    } else {
        wall({faces.topLeft(), faces.bottomLeft()}, {-1, 0});
        wall({faces.topRight(), faces.bottomRight()}, {1, 0});
    }
}

} // namespace kinetape
