#include "ui/motion/stage/path_item.h"

#include <QPainter>

namespace kinetape {

constexpr double longestChord = 64; // pixels

namespace {

/// Unlike QRectF::intersects, this is true of a level or upright line too.
bool overlap(const QRectF& a, const QRectF& b)
{
    return a.left() <= b.right() && b.left() <= a.right() && a.top() <= b.bottom() && b.top() <= a.bottom();
}

} // namespace

void PathItem::display(const BodyOnStage& body)
{
    m_body = body;
    m_times = {};
}

QRectF PathItem::areaOf(const Box& places) const
{
    return grown(m_body->projection.toPixels(m_body->body->frame.placed(places)), m_context.px(3));
}

void PathItem::moveTo(double time)
{
    time = std::min(time, m_body->shown.run->duration());
    const Range crossed = Range::between(time, std::exchange(m_time, time));
    constexpr std::size_t mostSegments = 1000;
    const bool whole =
        m_context.session.has(Option::AllPasses) && m_body->body->trajectory.knots().size() <= mostSegments;
    const Range times = m_body->trailAround(time, whole);
    if (times != std::exchange(m_times, times)) {
        trace();
        setArea(areaOf(m_body->body->trajectory.extent(times).position));
    } else {
        repaint(areaOf(m_body->body->trajectory.extent(crossed).position));
    }
}

void PathItem::trace()
{
    const Trajectory& trajectory = m_body->body->trajectory;
    m_vertices = {{m_times.min, m_body->toPixels(trajectory.at(m_times.min).position)}};
    const std::size_t last = trajectory.knotAt(m_times.max);
    const std::size_t first = trajectory.knotAt(m_times.min);
    const std::size_t stride =
        m_body->ticker->measurement() ? 1 + (last - first) / 1000 : 1; // their jitter is no detail
    for (std::size_t index = first + stride; index < last + stride; index += stride) {
        const State& knot = trajectory.knots()[std::min(index, last)];
        const QPointF point = m_body->toPixels(knot.position);
        if (stride > 1)
            m_vertices.push_back(vertexAfter(m_vertices.back(), knot.time, point));
        else if (index >= last || (point - m_vertices.back().point).manhattanLength() > 0.2)
            bendTo(knot.time, point);
    }
}

/// Halves a chord until it hugs the path. A stretch that is out of view needs no more work, however far the stage is
/// zoomed in.
void PathItem::bendTo(double time, QPointF point)
{
    const Vertex from = m_vertices.back();
    const QLineF chord(from.point, point);
    const double halfway = (from.time + time) / 2;
    const bool mayBeInView =
        overlap(QRectF(from.point, point).normalized(), m_context.frame)
        || overlap(areaOf(m_body->body->trajectory.placesBetween({from.time, time})), m_context.frame);
    if (mayBeInView && precedes(from.time, halfway)) {
        const QPointF middle = m_body->toPixels(m_body->body->trajectory.at(halfway).position);
        const QPointF off = middle - from.point;
        const double sagTimesLength = std::abs(chord.dx() * off.y() - chord.dy() * off.x());
        if (chord.length() > longestChord || sagTimesLength > 0.15 * chord.length()) {
            bendTo(halfway, middle);
            bendTo(time, point);
            return;
        }
    }
    m_vertices.push_back(vertexAfter(from, time, point));
}

PathItem::Vertex PathItem::vertexAfter(const Vertex& previous, double time, QPointF point)
{
    return {time, point, previous.along + QLineF(previous.point, point).length()};
}

void PathItem::draw(QPainter& painter, const QRectF& exposedPart)
{
    const Pixels px = m_context.px;
    const QRectF exposed = grown(exposedPart, px(2));
    const auto next = std::ranges::upper_bound(m_vertices.begin() + 1, m_vertices.end(), m_time, {}, &Vertex::time);
    const QPointF body = m_body->toPixels(m_body->body->trajectory.at(m_time).position);
    const auto here = m_vertices.insert(next, vertexAfter(*std::prev(next), m_time, body));

    painter.setRenderHint(QPainter::Antialiasing);
    // Qt draws a line of one pixel many times faster, which a very long path needs.
    QPen pen(m_body->isMain() ? m_context.theme->path : m_context.theme->ofRun(m_body->shown),
             m_vertices.size() > 1000 ? 1
             : !m_body->isMain()      ? px.hairline()
                                      : px(1.5),
             Qt::SolidLine, Qt::FlatCap);
    stroke(painter, {m_vertices.begin(), here + 1}, exposed, pen);
    if (m_context.session.now().shownUntil() >= m_times.max) {
        pen.setDashPattern({2.5, 3});
        stroke(painter, {here, m_vertices.end()}, exposed, pen);
    }
    m_vertices.erase(here);
}

/// Draws only the stretches of a line that cross the exposed area.
void PathItem::stroke(QPainter& painter, std::span<const Vertex> line, const QRectF& exposed, QPen pen)
{
    // Qt fills a few dashes at a time much faster than hundreds at once.
    constexpr qsizetype longestStretch = 6;
    QPolygonF stretch;
    for (std::size_t index = 0; index < line.size(); ++index) {
        const Vertex& from = line[index];
        const bool goesOn =
            index + 1 < line.size() && overlap(QRectF(from.point, line[index + 1].point).normalized(), exposed);
        if (!stretch.isEmpty() && (!goesOn || (stretch.size() == longestStretch && pen.style() != Qt::SolidLine))) {
            painter.setPen(pen);
            painter.drawPolyline(stretch << from.point);
            stretch.clear();
        }
        if (goesOn && stretch.isEmpty() && pen.style() != Qt::SolidLine)
            pen.setDashOffset(from.along / pen.widthF());
        if (goesOn)
            stretch += from.point;
    }
}

} // namespace kinetape
