#include "ui/stage/trail_item.h"

#include "ui/look/shapes.h"

#include <QStyleOptionGraphicsItem>

namespace kinetape {

void TrailItem::moveTo(double time)
{
    const Range times = m_shot.has(Option::AllPasses) ? Range{0, m_run.duration()} : m_ticker.trailAround(time);
    if (times != std::exchange(m_times, times)) {
        const double fastest = m_run.trajectory.extent(times).speed.max;
        m_dots = m_ticker.dots(times, fastest, m_shot.px(Dots::smallestGap) / m_projection.scale);
        m_shown = 0;
        update();
    }

    const std::size_t before = std::exchange(m_shown, m_dots.countBy(time));
    QRectF changed;
    for (std::size_t index = std::min(before, m_shown); index < std::max(before, m_shown); ++index)
        changed |= boxOf(m_dots.list[index]);
    touch(changed);
}

QRectF TrailItem::boxOf(const Dot& dot) const
{
    const QPointF centre = m_projection.toPixels(dot.position);
    return grown({centre, centre}, m_shot.px(6));
}

void TrailItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    const Pixels px = m_shot.px;
    const Theme& theme = *m_shot.theme;
    const bool isMain = m_cast.role == Role::Main;
    const QColor ink = isMain ? theme.ink : m_cast.colourIn(theme);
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
        painter->setFont(smallType(m_shot.font));
        painter->setPen(theme.muted);
        drawLabel(*painter, tr("1 dot in %1 shown").arg(m_dots.stride), m_shot.frame.topRight(),
                  Qt::AlignRight | Qt::AlignTop);
    }
}

} // namespace kinetape
