#include "ui/motion/stage/ruler_item.h"

#include "core/analysis/round_numbers.h"
#include "ui/look/graduations.h"
#include "ui/look/shapes.h"

#include <QCoreApplication>

namespace kinetape {

class RulerItem::EndItem : public DraggableItem {
public:
    EndItem(RulerItem& ruler, std::size_t end)
        : DraggableItem(ruler.m_context, Qt::OpenHandCursor), m_ruler(ruler), m_end(end)
    {
        setParentItem(&ruler);
    }

    void layOut() { setArea(squareAround(centre(), reach())); }

private:
    QPointF centre() const { return m_context.projection.toPixels(m_ruler.m_ends.at(m_end)); }

    void draw(QPainter& painter, const QRectF& /*exposed*/) override
    {
        drawDisc(painter, centre(), m_context.px(7), Qt::NoBrush, QPen(m_context.theme->accent, m_context.px(2)));
    }

    void dragTo(const Drag& drag) override
    {
        m_ruler.setEnd(m_end, m_ruler.snapped(drag.point, m_ruler.m_ends.at(1 - m_end)));
    }

    RulerItem& m_ruler;
    std::size_t m_end;
};

RulerItem::RulerItem(const StageContext& context, Landmarks landmarks)
    : DraggableItem(context, Qt::OpenHandCursor), m_landmarks(std::move(landmarks))
{
    const Vec2 middle = context.projection.toMetres(QPointF(context.frame.center().x(), context.frame.height() * 0.22));
    const Vec2 half{roundUp125(context.frame.width() / 4 / context.projection.scale) / 2, 0};
    m_ends = {middle - half, middle + half};
    m_handles = {new EndItem(*this, 0), new EndItem(*this, 1)};
}

void RulerItem::setEnd(std::size_t end, Vec2 place)
{
    m_ends.at(end) = place;
    layOut();
}

void RulerItem::layOut()
{
    setArea(grown(alongEdge().mapRect(strip()) | readingBox(), 2));
    for (EndItem* handle : m_handles)
        handle->layOut();
}

bool RulerItem::isInView() const
{
    return m_context.frame.contains(edge().p1()) && m_context.frame.contains(edge().p2());
}

QString RulerItem::reading() const
{
    const double scale = m_context.projection.scale;
    const Vec2 span = m_ends[1] - m_ends[0];
    const Digits digits{std::max(2, Digits::ofStep(1 / scale).decimals)};
    const auto metres = [digits](double value) { return withUnit(formatNumber(std::abs(value), digits), unit::metre); };
    if (std::min(std::abs(span.x), std::abs(span.y)) * scale < 0.5)
        return metres(length(span));
    return QCoreApplication::translate("Ruler", "%1 (Δx %2, Δy %3)")
        .arg(metres(length(span)), metres(span.x), metres(span.y));
}

QPainterPath RulerItem::shape() const
{
    QPainterPath path;
    path.addRect(strip());
    return mapFromScene(alongEdge().map(path));
}

void RulerItem::draw(QPainter& painter, const QRectF& /*exposed*/)
{
    const Pixels px = m_context.px;
    const Theme& theme = *m_context.theme;
    if (const QRectF body = strip(); !body.isEmpty()) {
        painter.save();
        painter.setTransform(alongEdge(), true);
        drawPanel(painter, body, px(3), theme.accentSoft, theme.path);
        const Graduations marks{
            0, m_context.projection.scale, 1, {std::max(0.0, body.left()), std::min(edge().length(), body.right())}};
        marks.draw(painter, 0, m_context.font, theme.muted);
        painter.restore();
    }
    drawPanel(painter, readingBox(), px(4), theme.card, theme.path);
    painter.setFont(boldFont(m_context.font));
    painter.setPen(theme.ink);
    drawLabel(painter, reading(), readingBox().center(), Qt::AlignCenter);
}

void RulerItem::dragTo(const Drag& drag)
{
    for (Vec2& end : m_ends)
        end = end + Projection::unflipped(drag.step) * (1 / m_context.projection.scale);
    layOut();
}

QLineF RulerItem::edge() const
{
    const auto [left, right] = std::ranges::minmax(m_ends, {}, &Vec2::x);
    return {m_context.projection.toPixels(left), m_context.projection.toPixels(right)};
}

QRectF RulerItem::strip() const
{
    const Pixels px = m_context.px;
    return QRectF(px(-10), 0, edge().length() + px(20), px(28))
         & grown(alongEdge().inverted().mapRect(m_context.frame), px(10));
}

QRectF RulerItem::readingBox() const
{
    const QRectF frame = m_context.frame;
    QRectF box = grown(
        textBox(boldFont(m_context.font), reading(), edge().center() - QPointF(0, m_context.px(10)), Qt::AlignBottom),
        m_context.px(3));
    box.moveTo(std::max(0.0, std::min(box.left(), frame.width() - box.width())),
               std::max(0.0, std::min(box.top(), frame.height() - box.height())));
    return box;
}

/// An end clings to a landmark, and otherwise to level and upright.
Vec2 RulerItem::snapped(QPointF point, Vec2 otherEnd) const
{
    const double near = m_context.px(8) / m_context.projection.scale;
    Vec2 wanted = m_context.projection.toMetres(point);
    const Vec2 nearest =
        std::ranges::min(m_landmarks(), {}, [wanted](Vec2 landmark) { return length(landmark - wanted); });
    if (length(nearest - wanted) <= near)
        return nearest;
    for (const Axis axis : bothAxes)
        wanted[axis] = std::abs(wanted[axis] - otherEnd[axis]) <= near / 2 ? otherEnd[axis] : wanted[axis];
    return wanted;
}

} // namespace kinetape
