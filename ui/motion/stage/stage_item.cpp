#include "ui/motion/stage/stage_item.h"

#include "ui/look/shapes.h"

#include <QApplication>
#include <QGraphicsSceneMouseEvent>
#include <QStyleOptionGraphicsItem>

#include <utility>

namespace kinetape {

StageItem::StageItem(const StageContext& context) : m_context(context)
{
    setFlag(ItemUsesExtendedStyleOption);
    setAcceptedMouseButtons(Qt::NoButton);
}

void StageItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    painter->translate(-scenePos());
    draw(*painter, option->exposedRect.translated(scenePos()));
}

void StageItem::setArea(const QRectF& area)
{
    const QRectF inView = (area & m_context.frame).toAlignedRect();
    if (inView.size() != m_size) {
        prepareGeometryChange();
        m_size = inView.size();
    }
    setPos(inView.topLeft() - (parentItem() ? parentItem()->scenePos() : QPointF()));
    update();
}

void StageItem::repaint(const QRectF& part)
{
    // An empty rectangle would make `update` repaint the whole item.
    if (const QRectF inView = part & m_context.frame; !inView.isEmpty())
        update(inView.translated(-scenePos()));
}

DraggableItem::DraggableItem(const StageContext& context, Qt::CursorShape cursor) : StageItem(context)
{
    setAcceptedMouseButtons(Qt::LeftButton);
    setCursor(cursor);
}

void DraggableItem::mousePressEvent(QGraphicsSceneMouseEvent* event)
{
    m_start = event->scenePos();
    m_last.reset();
}

void DraggableItem::mouseMoveEvent(QGraphicsSceneMouseEvent* event)
{
    const QPointF point = event->scenePos();
    if (!m_last && (point - m_start).manhattanLength() < QApplication::startDragDistance())
        return;
    if (!m_last)
        beginDrag();
    dragTo({point, point - std::exchange(m_last, point).value_or(m_start), point - m_start});
}

void DraggableItem::mouseReleaseEvent(QGraphicsSceneMouseEvent* /*event*/)
{
    m_last ? m_context.session.document.endGesture() : click();
}

void DrawingItem::display(Drawing drawing)
{
    m_draw = std::move(drawing.draw);
    setArea(drawing.area);
}

void DrawingItem::draw(QPainter& painter, const QRectF& /*exposed*/)
{
    if (!boundingRect().isEmpty())
        m_draw(painter);
}

Drawing labelDrawing(const StageContext& context, const QString& text, const QRectF& box, const QColor& colour)
{
    return {box, [=, &context](QPainter& painter) {
                painter.fillRect(box.adjusted(0, context.px(1), 0, context.px(-1)), context.theme->card);
                painter.setFont(smallFont(context.font));
                painter.setPen(colour);
                drawLabel(painter, text, box.center(), Qt::AlignCenter);
            }};
}

} // namespace kinetape
