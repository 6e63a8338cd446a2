#include "ui/motion/stage/body_item.h"

#include "core/models/model.h"
#include "ui/look/shapes.h"

#include <QStyleOptionGraphicsItem>
#include <QSvgRenderer>

namespace kinetape {
namespace {

QSvgRenderer& jumperSprite(bool airborne)
{
    static QSvgRenderer scoreboard(QString(":/sprites/standing.svg"));
    static QSvgRenderer jumping(QString(":/sprites/jumping.svg"));
    return airborne ? jumping : scoreboard;
}

} // namespace

BodyItem::BodyItem(const StageContext& context, const ShownRun& shown)
    : StageItem(context, shown), m_layout(m_run, context.px)
{
    if (shown.role != Role::Main) {
        m_layout.outline = grown({}, context.px(9));
        return;
    }
    if (context.has(Option::AccelerationArrow))
        addArrows(Measure::Acceleration);
    if (context.has(Option::VelocityArrow))
        addArrows(Measure::Velocity);
}

void BodyItem::addArrows(Measure measure)
{
    if (m_context.has(Option::Components) && m_run.axes.size() > 1) {
        for (const Axis axis : bothAxes)
            m_arrows.push_back({measure, axis, {Words::symbolOf({measure, axis}, m_run), m_context.font}});
    }
    const Symbol letter{Words::symbolOf({measure}, m_run).letter};
    m_arrows.push_back({measure, std::nullopt, {letter, scaled(m_context.font, 15.0 / 13, QFont::DemiBold)}});
}

void BodyItem::moveTo(double time)
{
    // The twin, like a game, shows each frame until the next.
    const Trajectory& trajectory = m_run.trajectory;
    m_state = m_shown.role == Role::Twin ? trajectory.knots()[trajectory.knotAt(time)] : trajectory.at(time);
    if (precedes(m_run.duration(), time)) // it waits for a longer run to finish
        m_state.velocity = m_state.acceleration = {};
    m_centre = m_projection.toPixels(m_state.position);
    QRectF covered = grown(outline(), 2);
    for (Arrow& arrow : m_arrows) {
        place(arrow);
        if (!arrow.line.isNull())
            covered |= grown(QRectF(arrow.line.p1(), arrow.line.p2()).normalized(), m_context.px(9))
                     | grown({arrow.labelCentre, arrow.labelCentre}, m_context.px(11));
    }
    touch(covered | std::exchange(m_covered, covered));
}

void BodyItem::place(Arrow& arrow) const
{
    const Pixels px = m_context.px;
    const bool isVelocity = arrow.measure == Measure::Velocity;
    Vec2 vector = isVelocity ? m_state.velocity * m_projection.velocityScale
                             : m_state.acceleration * m_projection.accelerationScale;
    if (arrow.component) {
        // A vector along one axis is its own component.
        const bool isOblique = vector.x != 0 && vector.y != 0;
        vector[*arrow.component == Axis::X ? Axis::Y : Axis::X] = 0;
        vector = vector * (isOblique ? 1 : 0);
    }
    const double size = length(vector);
    if (size < 1) {
        arrow.line = {};
        return;
    }
    const QPointF tail = m_centre + (isVelocity ? m_layout.velocityTail : m_layout.accelerationTail);
    const QPointF along = Projection::flipped(vector * (1 / size));
    arrow.line = {tail, tail + along * std::min(size, 2 * m_context.frame.width())};

    // Velocity is named above or right of its arrow and acceleration on the other side, so the two never meet.
    QPointF aside(along.y(), -along.x());
    if ((aside.x() - aside.y() > 0) != isVelocity)
        aside = -aside;
    if (along.y() == 0)
        aside = {0, -1};
    const QPointF tip = tail + along * std::max(px(16), arrow.line.length());
    arrow.labelCentre = arrow.component ? tip + along * px(12) : tip + aside * px(14) - along * px(2);
}

std::optional<QPointF> BodyItem::aimHandle() const
{
    if (m_state.time > 0 || !m_run.model->aim || m_arrows.empty() || m_arrows.back().measure != Measure::Velocity)
        return std::nullopt;
    const QLineF& line = m_arrows.back().line;
    return line.isNull() || outline().contains(line.p2()) ? std::nullopt : std::optional(line.p2());
}

void BodyItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* /*widget*/)
{
    if (!m_covered.intersects(option->exposedRect))
        return;
    if (const auto handle = aimHandle()) {
        QColor halo = m_context.theme->velocity;
        halo.setAlphaF(0.18F);
        drawDisc(*painter, *handle, m_context.px(8), halo, QPen(m_context.theme->velocity, m_context.px(1)));
    }
    // The body covers the tails of the arrows, but not one so short that nothing of it would show.
    const auto isStub = [this](const Arrow& arrow) {
        return grown(outline(), m_context.px(4)).contains(arrow.line.p2());
    };
    for (const Arrow& arrow : m_arrows) {
        if (!isStub(arrow))
            draw(*painter, arrow);
    }
    drawBody(*painter);
    for (const Arrow& arrow : m_arrows) {
        if (isStub(arrow))
            draw(*painter, arrow);
    }
}

void BodyItem::draw(QPainter& painter, const Arrow& arrow) const
{
    if (arrow.line.isNull())
        return;
    const Pixels px = m_context.px;
    const QColor colour =
        arrow.measure == Measure::Velocity ? m_context.theme->velocity : m_context.theme->acceleration;
    drawArrow(painter, arrow.line, arrow.component ? QPen(colour, px(1.6), Qt::DashLine) : QPen(colour, px(3)));
    painter.setPen(m_context.theme->textBeside(colour));
    arrow.label.draw(painter, arrow.labelCentre + QPointF(-arrow.label.width() / 2, px(4)));
}

void BodyItem::drawBody(QPainter& painter) const
{
    if (m_shown.role == Role::Twin) {
        drawPanel(painter, grown(outline(), m_context.px(-1)), 0, m_shown.colourIn(*m_context.theme));
        return;
    }
    if (m_shown.role == Role::Kept) {
        painter.setFont(scaled(m_context.font, 11.0 / 13, QFont::DemiBold));
        drawBadge(painter, m_centre, outline().width() / 2, m_shown.badge(), m_shown.colourIn(*m_context.theme),
                  *m_context.theme);
        return;
    }
    if (m_run.scenery.body == Body::Ball) {
        drawDisc(painter, m_centre, outline().width() / 2, m_context.theme->accent);
        return;
    }
    const bool landed = m_run.ending() == EventKind::Land && m_state.time == m_run.duration();
    painter.setRenderHint(QPainter::Antialiasing);
    jumperSprite(m_state.time > 0 && !landed).render(&painter, outline());
}

} // namespace kinetape
