#include "ui/motion/stage/ruler.h"

#include "core/analysis/round_numbers.h"
#include "core/models/parameter.h"
#include "ui/look/graduations.h"
#include "ui/look/shapes.h"
#include "ui/look/words.h"

namespace kinetape {

RulerEnds rulerFor(const Projection& projection, const QRectF& frame)
{
    const Vec2 middle = projection.toMetres(QPointF(frame.center().x(), frame.height() * 0.22));
    const Vec2 half{roundUp125(frame.width() / 4 / projection.scale) / 2, 0};
    return {middle - half, middle + half};
}

QString readingOf(const RulerEnds& ends, const Projection& projection)
{
    const Vec2 span = ends[1] - ends[0];
    const Digits digits{std::max(2, Digits::ofStep(1 / projection.scale).decimals)};
    const auto metres = [digits](double value) { return withUnit(forPeople(std::abs(value), digits), unit::metre); };
    if (std::min(std::abs(span.x), std::abs(span.y)) * projection.scale < 0.5)
        return metres(length(span));
    return QCoreApplication::translate("Ruler", "%1 (Δx %2, Δy %3)")
        .arg(metres(length(span)), metres(span.x), metres(span.y));
}

void drawRuler(QPainter& painter, const StageContext& context, const RulerEnds& ends)
{
    const Pixels px = context.px;
    const Theme& theme = *context.theme;
    QLineF edge(context.projection.toPixels(ends[0]), context.projection.toPixels(ends[1]));
    if (edge.dx() < 0) // so that its numbers are never upside down
        edge = {edge.p2(), edge.p1()};

    painter.save();
    painter.translate(edge.p1());
    painter.rotate(-edge.angle());
    const QRectF inView =
        QTransform().translate(edge.x1(), edge.y1()).rotate(-edge.angle()).inverted().mapRect(context.frame);
    const QRectF body = QRectF(px(-10), 0, edge.length() + px(20), px(28)) & grown(inView, px(10));
    if (!body.isEmpty()) {
        drawPanel(painter, body, px(3), theme.accentSoft, theme.path);
        const Graduations marks{
            0, context.projection.scale, 1, {std::max(0.0, body.left()), std::min(edge.length(), body.right())}};
        marks.draw(painter, 0, context.font, theme.muted);
    }
    painter.restore();

    for (const QPointF end : {edge.p1(), edge.p2()})
        drawDisc(painter, end, px(7), Qt::NoBrush, QPen(theme.accent, px(2)));
    painter.setFont(boldFont(context.font));
    const QString reading = readingOf(ends, context.projection);
    QRectF box = grown(textBox(painter.font(), reading, edge.center() - QPointF(0, px(10)), Qt::AlignBottom), px(3));
    box.moveTo(std::max(0.0, std::min(box.left(), context.frame.width() - box.width())),
               std::max(0.0, std::min(box.top(), context.frame.height() - box.height())));
    drawPanel(painter, box, px(4), theme.card, theme.path);
    painter.setPen(theme.ink);
    drawLabel(painter, reading, box.center(), Qt::AlignCenter);
}

} // namespace kinetape
