#include "ui/motion/stage/trail_item.h"

#include "ui/look/shapes.h"

#include <QStyleOptionGraphicsItem>

namespace kinetape {

void TrailItem::moveTo(double time)
{
    const Range times = m_context.has(Option::AllPasses) ? Range{0, m_run.duration()} : m_ticker.trailAround(time);
    if (times != std::exchange(m_times, times)) {
        const double fastest = m_run.trajectory.extent(times).speed.max;
        m_dots = m_ticker.dots(times, fastest, m_context.px(Dots::smallestGap) / m_projection.scale);
        m_dotsShown = 0;
        update();
    }

    const std::size_t before = std::exchange(m_dotsShown, m_dots.countBy(time));
    QRectF changed;
    for (std::size_t index = std::min(before, m_dotsShown); index < std::max(before, m_dotsShown); ++index)
        changed |= boxOf(m_dots.list[index]);
    touch(changed);
}

QRectF TrailItem::boxOf(const Dot& dot) const
{
    const QPointF centre = m_projection.toPixels(dot.position);
    return grown({centre, centre}, m_context.px(6));
}

void TrailItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    const Pixels px = m_context.px;
    const Theme& theme = *m_context.theme;
    const bool isMain = m_shown.role == Role::Main;
    const QColor ink = isMain ? theme.ink : m_shown.colourIn(theme);
    const double radius = px(isMain ? 3.5 : 2.8);
    for (const Dot& dot : shown()) {
        const QRectF box = boxOf(dot);
        if (!box.intersects(option->exposedRect))
            continue;
        if (dot.returning)
            drawDisc(*painter, box.center(), radius, theme.card, QPen(ink, px(1.3)));
        else
            drawDisc(*painter, box.center(), radius, ink);
    }
    if (isMain && m_dots.stride > 1 && option->exposedRect.top() < px(20)) {
        painter->setFont(smallFont(m_context.font));
        painter->setPen(theme.muted);
        drawLabel(*painter, tr("1 dot in %1 shown").arg(m_dots.stride), m_context.frame.topRight(),
                  Qt::AlignRight | Qt::AlignTop);
    }
}

} // namespace kinetape
