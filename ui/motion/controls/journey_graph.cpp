#include "ui/motion/controls/journey_graph.h"

#include "core/runs/parameter.h"
#include "ui/look/shapes.h"
#include "ui/widgets/refresh.h"

#include <QMouseEvent>

namespace kinetape {

JourneyGraph::JourneyGraph()
{
    setMouseTracking(true);
    setFixedHeight(Pixels(font()).whole(150));
    onLanguageOrStyleChange(this, [this] {
        setAccessibleName(tr("Velocity graph of the stages"));
        fitAxes();
    });
}

void JourneyGraph::display(const Journey& journey)
{
    m_journey = journey;
    if (!m_held)
        fitAxes();
    update();
}

void JourneyGraph::fitAxes()
{
    Box reach;
    for (const Vec2 corner : m_journey.corners())
        reach.include(corner);
    // There is always some room to drag into.
    const double room = std::max(0.2 * reach.y.magnitude(), 1e-3);
    m_axes = Axes(size(), font(), Theme::of(palette()));
    m_axes.area.setLeft(m_axes.px(30));
    m_axes.times = roundAxis({0, 1.1 * reach.x.max}, m_axes.timeIntervals());
    m_axes.values =
        roundAxis(reach.y.magnitude() > 0 ? Range{reach.y.min - room, reach.y.max + room} : Range{-5, 5}, 4);
}

void JourneyGraph::resizeEvent(QResizeEvent* /*event*/)
{
    fitAxes();
}

void JourneyGraph::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = *m_axes.theme;
    const Pixels px = m_axes.px;
    const std::vector<Vec2> corners = m_journey.corners();
    ChartSeries::Line line{{corners.front()}, QPen(theme.x, px(2.2), Qt::SolidLine, Qt::RoundCap)};
    for (std::size_t end = 1; end < corners.size(); ++end) {
        if (m_journey.legs[end - 1].holdsVelocity)
            line.points.push_back({corners[end - 1].x, corners[end].y});
        line.points.push_back(corners[end]);
    }
    QPainter painter(this);
    m_chart.draw(painter, m_axes, {.lines = {line}});
    m_axes.drawCaption(painter, unit::velocity, m_axes.area.topLeft() + QPointF(px(4), 0),
                       Qt::AlignLeft | Qt::AlignTop);
    m_axes.drawCaption(painter, unit::second, m_axes.area.bottomRight() - QPointF(px(3), 0),
                       Qt::AlignRight | Qt::AlignBottom);
    // The handles reach beyond the axes, where a series would be cut off.
    for (const Vec2 corner : corners)
        drawDisc(painter, m_axes.pointOf(corner), px(corners.size() > 15 ? 3 : 5.5), theme.card,
                 QPen(theme.accent, px(2)));
}

std::optional<std::size_t> JourneyGraph::cornerAt(QPointF point) const
{
    const std::vector<Vec2> corners = m_journey.corners();
    const auto away = [&](Vec2 corner) { return QLineF(point, m_axes.pointOf(corner)).length(); };
    const auto nearest = std::ranges::min_element(corners, {}, away);
    if (away(*nearest) > m_axes.px(14))
        return std::nullopt;
    return nearest - corners.begin();
}

void JourneyGraph::mousePressEvent(QMouseEvent* event)
{
    m_held = event->button() == Qt::LeftButton ? cornerAt(event->position()) : std::nullopt;
    m_atPress = m_journey;
    if (m_held)
        emit dragStarted();
}

void JourneyGraph::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_held) {
        setCursor(cornerAt(event->position()) ? Qt::SizeAllCursor : Qt::ArrowCursor);
        return;
    }
    const std::vector<Vec2> corners = m_atPress.corners();
    const std::size_t index = *m_held;
    Vec2 corner = m_axes.roundAt(event->position());
    corner.y = limit::velocity.clamp(corner.y);
    // A corner cannot pass its neighbours, so it keeps its last valid time.
    const bool fits = (index == 0 || corner.x > corners[index - 1].x + limit::duration.min)
                   && (index + 1 == corners.size() ? corner.x <= limit::duration.max
                                                   : corner.x < corners[index + 1].x - limit::duration.min);
    if (!fits)
        corner.x = m_journey.corners().at(index).x;
    emit dragged(m_atPress.withCorner(index, corner));
}

void JourneyGraph::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (std::exchange(m_held, std::nullopt))
        emit dragEnded();
    display(m_journey);
}

} // namespace kinetape
