#include "core/analysis/round_numbers.h"
#include "core/text/numbers.h"
#include "ui/look/shapes.h"
#include "ui/stage/backdrop.h"

namespace kinetape {
namespace {

double gridStep(const Shot& shot)
{
    return roundUp125(shot.px(58) / shot.projection.scale);
}

/// The grid covers the room in which the body can be.
QRectF gridArea(const Shot& shot)
{
    QRectF area = wallFaces(shot) & shot.frame;
    if (!anyUses(shot.runs, Axis::Y))
        area.setTop(std::max(area.top(), shot.projectionOf(shot.runs.back()).origin.y() - shot.px(110)));
    return area;
}

std::vector<double> gridLines(const Shot& shot, Axis axis)
{
    const QRectF area = gridArea(shot);
    const bool isAcrossLanes = axis == Axis::X && shot.laneOf(shot.runs.back()).x() != 0;
    if (!anyUses(shot.runs, axis) || isAcrossLanes || area.isEmpty())
        return {};
    return multiplesWithin(shot.projection.toMetres(area)[axis], gridStep(shot));
}

QString gridLabel(double metres, double step, double farthest, bool withItsUnit)
{
    const auto [size, symbol] = step >= 1000                  ? std::pair(1000.0, "km")
                              : step >= 0.01 || farthest >= 1 ? std::pair(1.0, "m")
                                                              : std::pair(0.001, "mm");
    const QString number = forPeople(metres / size, {Digits::ofStep(step / size).decimals, true});
    return withItsUnit ? withUnit(number, symbol) : number;
}

} // namespace

void drawGrid(QPainter& painter, const Shot& shot)
{
    const QRectF area = gridArea(shot);
    const double left = std::max(area.left(), shot.px(34));
    for (const double x : gridLines(shot, Axis::X))
        drawUprightLine(painter, shot.projection.toPixels(Vec2{x, 0}).x(), {area.top(), area.bottom()},
                        shot.theme->grid, shot.px);
    for (const double y : gridLines(shot, Axis::Y))
        drawLevelLine(painter, {left, area.right()}, shot.projection.toPixels(Vec2{0, y}).y(), shot.theme->grid,
                      shot.px);
}

void drawGridLabels(QPainter& painter, const Shot& shot)
{
    const Pixels px = shot.px;
    const QRectF faces = wallFaces(shot);
    const double step = gridStep(shot);
    const bool underOpenSky = shot.run().isUnderOpenSky();
    painter.setFont(smallType(shot.font));
    painter.setPen(shot.theme->muted);

    // Labels are placed from the far end, where the one with the unit stands, and skipped where they crowd.
    for (const Axis axis : bothAxes) {
        std::vector<double> lines = gridLines(shot, axis);
        std::ranges::reverse(lines);
        QRectF previous;
        for (const double line : lines) {
            const QString text =
                gridLabel(line, step, std::abs(lines.front()) + std::abs(lines.back()), previous.isNull());
            const QPointF at = shot.projection.toPixels(Vec2{line, line});
            QRectF box;
            if (axis == Axis::X) {
                const double below = std::min(faces.bottom() + px(18), shot.frame.bottom() - px(17));
                box = textBox(painter.font(), text, {at.x(), below}, Qt::AlignTop);
                if (line == 0 && underOpenSky) // clear of the arrow that points down from a launch there
                    box.moveLeft(at.x() + px(8));
            } else {
                box = textBox(painter.font(), text, {std::max(faces.left() - px(18), px(30)), at.y()}, Qt::AlignRight);
                box.moveLeft(std::max(0.0, box.left()));
            }
            const bool onGround = axis == Axis::Y && line == 0 && underOpenSky;
            if (onGround || !shot.frame.contains(box) || grown(box, px(4)).intersects(previous))
                continue;
            painter.fillRect(box, shot.theme->card);
            drawLabel(painter, text, box.center(), Qt::AlignCenter);
            previous = box;
        }
    }
}

} // namespace kinetape
