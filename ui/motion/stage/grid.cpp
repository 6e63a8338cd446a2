#include "ui/motion/stage/grid.h"

#include "core/analysis/round_numbers.h"
#include "core/text/numbers.h"
#include "ui/look/shapes.h"

namespace kinetape {
namespace {

double gridStep(const StageContext& context)
{
    return roundUp125(context.px(58) / context.projection.scale);
}

/// The grid covers the room in which the body can be.
QRectF gridArea(const StageContext& context)
{
    QRectF area = context.wallFaces() & context.frame;
    if (!anyUses(context.runs, Axis::Y))
        area.setTop(std::max(area.top(), context.projection.origin.y() + context.laneOf(context.runs.back()).y()
                                             - context.px(110)));
    return area;
}

std::vector<double> gridLines(const StageContext& context, Axis axis)
{
    const QRectF area = gridArea(context);
    const bool isAcrossLanes = axis == Axis::X && context.laneOf(context.runs.back()).x() != 0;
    if (!anyUses(context.runs, axis) || isAcrossLanes || area.isEmpty())
        return {};
    return multiplesWithin(context.projection.toMetres(area)[axis], gridStep(context));
}

QString gridLabel(double metres, double step, double farthest, bool withItsUnit)
{
    const auto [size, symbol] = step >= 1000                  ? std::pair(1000.0, "km")
                              : step >= 0.01 || farthest >= 1 ? std::pair(1.0, "m")
                                                              : std::pair(0.001, "mm");
    const QString number = formatNumber(metres / size, {Digits::ofStep(step / size).decimals, true});
    return withItsUnit ? withUnit(number, symbol) : number;
}

} // namespace

void drawGrid(QPainter& painter, const StageContext& context)
{
    const QRectF area = gridArea(context);
    const double left = std::max(area.left(), context.px(34));
    for (const double x : gridLines(context, Axis::X))
        drawUprightLine(painter, context.projection.toPixels(Vec2{x, 0}).x(), {area.top(), area.bottom()},
                        context.theme->grid, context.px);
    for (const double y : gridLines(context, Axis::Y))
        drawLevelLine(painter, {left, area.right()}, context.projection.toPixels(Vec2{0, y}).y(), context.theme->grid,
                      context.px);
}

std::vector<Drawing> gridLabels(const StageContext& context)
{
    const Pixels px = context.px;
    const QRectF faces = context.wallFaces();
    const double step = gridStep(context);
    const bool underOpenSky = context.run().isUnderOpenSky();
    const QFont font = smallFont(context.font);
    std::vector<Drawing> labels;

    // Labels are placed from the far end, where the one with the unit stands, and skipped where they crowd.
    for (const Axis axis : bothAxes) {
        std::vector<double> lines = gridLines(context, axis);
        std::ranges::reverse(lines);
        QRectF previous;
        for (const double line : lines) {
            const QString text =
                gridLabel(line, step, std::abs(lines.front()) + std::abs(lines.back()), previous.isNull());
            const QPointF at = context.projection.toPixels(Vec2{line, line});
            QRectF box;
            if (axis == Axis::X) {
                const double below = std::min(faces.bottom() + px(18), context.frame.bottom() - px(17));
                box = textBox(font, text, {at.x(), below}, Qt::AlignTop);
                if (line == 0 && underOpenSky) // clear of the arrow that points down from a launch there
                    box.moveLeft(at.x() + px(8));
            } else {
                box = textBox(font, text, {std::max(faces.left() - px(18), px(30)), at.y()}, Qt::AlignRight);
                box.moveLeft(std::max(0.0, box.left()));
            }
            const bool onGround = axis == Axis::Y && line == 0 && underOpenSky;
            if (onGround || !context.frame.contains(box) || grown(box, px(4)).intersects(previous))
                continue;
            labels.push_back(labelDrawing(context, text, box, context.theme->muted));
            previous = box;
        }
    }
    return labels;
}

} // namespace kinetape
