#include "ui/motion/stage/trail_item.h"

#include "ui/look/shapes.h"

#include <utility>

namespace kinetape {

void TrailItem::display(const BodyOnStage& body)
{
    m_body = body;
    m_times = {};
}

void TrailItem::moveTo(double time)
{
    const Range times = m_body->trailAround(time, m_context.session.has(Option::AllPasses));
    if (times != std::exchange(m_times, times)) {
        const double fastest = m_body->body->trajectory.extent(times).speed.max;
        m_dots = m_body->ticker->dots(times, m_body->ticker->thinningSpeed(fastest),
                                      m_context.px(Dots::smallestGap) / m_body->projection.scale);
        m_dotsShown = m_dots.countBy(time);
        return setArea(areaOf(m_dots.list));
    }
    const std::size_t before = std::exchange(m_dotsShown, m_dots.countBy(time));
    const auto [first, end] = std::minmax(before, m_dotsShown);
    repaint(areaOf(std::span(m_dots.list).subspan(first, end - first)));
}

QRectF TrailItem::areaOf(std::span<const Dot> dots) const
{
    QRectF area;
    for (const Dot& dot : dots)
        area |= squareAround(m_body->toPixels(dot.position), m_context.px(6));
    return area;
}

void TrailItem::draw(QPainter& painter, const QRectF& exposed)
{
    const Pixels px = m_context.px;
    const Theme& theme = *m_context.theme;
    const QColor ink = !m_body->isMain()  ? theme.ofRun(m_body->shown)
                     : m_body->index == 0 ? theme.ink
                                          : theme.ofBody(m_body->index);
    const double radius = px(m_body->isMain() ? 3.5 : 2.8);
    const QRectF reached = grown(exposed, px(6));
    for (const Dot& dot : shown()) {
        const QPointF centre = m_body->toPixels(dot.position);
        if (!reached.contains(centre))
            continue;
        if (dot.returning)
            drawDisc(painter, centre, radius, theme.card, QPen(ink, px(1.3)));
        else
            drawDisc(painter, centre, radius, ink);
    }
}

} // namespace kinetape
