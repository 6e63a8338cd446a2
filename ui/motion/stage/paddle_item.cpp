#include "ui/motion/stage/paddle_item.h"

#include "ui/look/shapes.h"

#include <QStyleOptionGraphicsItem>

namespace kinetape {

void PaddleItem::moveTo(double time)
{
    const Paddle paddle = m_run.scenery.paddles(time).at(m_index);
    const double radius = BodyLayout(m_run, m_context.px).outline.right();
    const double thickness = m_context.px(9);
    QRectF box = m_projection.toPixels(Box{{paddle.x, paddle.x}, paddle.y});
    box.adjust(-thickness / 2, -radius + 2, thickness / 2, radius - 2);
    box.translate(-paddle.facing * (radius + thickness / 2), 0);
    if (box != m_box)
        touch(grown(box | std::exchange(m_box, box), 1));
}

void PaddleItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    if (grown(m_box, 1).intersects(option->exposedRect))
        drawPanel(*painter, m_box & grown(m_context.frame, m_context.px(9)), m_context.px(3), m_context.theme->ink);
}

} // namespace kinetape
