#include "ui/motion/stage/arrow_item.h"

#include "ui/look/shapes.h"
#include "ui/motion/stage/body_item.h"
#include "ui/motion/stage/layers.h"

namespace kinetape {

void ArrowItem::display(const BodyOnStage& body, Measure measure, std::optional<Axis> component)
{
    m_body = body;
    m_measure = measure;
    m_component = component;
    const Symbol symbol = symbolOf({measure, component.value_or(Axis::X), body.index}, *body.shown.run);
    m_label = component ? SymbolText(symbol, m_context.font)
                        : SymbolText({symbol.letter}, scaled(m_context.font, 15.0 / 13, QFont::DemiBold));
}

void ArrowItem::moveTo(double time)
{
    const Pixels px = m_context.px;
    const State state = m_body->stateAt(time);
    const bool isVelocity = m_measure == Measure::Velocity;
    Vec2 vector = isVelocity ? state.velocity * m_body->projection.velocityScale
                             : state.acceleration * m_body->projection.accelerationScale;
    if (m_component) {
        const bool isOblique = vector.x != 0 && vector.y != 0; // a vector along one axis is its own component
        vector[*m_component == Axis::X ? Axis::Y : Axis::X] = 0;
        vector = vector * (isOblique ? 1 : 0);
    }
    const double size = length(vector);
    if (size < 1) {
        m_line = {};
        return setArea({});
    }

    const QPointF centre = m_body->toPixels(state.position);
    const QPointF tail = centre + (isVelocity ? m_body->layout.velocityTail : m_body->layout.accelerationTail);
    const QPointF along = Projection::flipped(m_body->body->frame.turned(vector) * (1 / size));
    m_line = {tail, tail + along * std::min(size, 2 * m_context.frame.width())};

    // Velocity is named above or right of its arrow and acceleration on the other side, so the two never meet.
    QPointF aside(along.y(), -along.x());
    if ((aside.x() - aside.y() > 0) != isVelocity)
        aside = -aside;
    if (along.y() == 0)
        aside = {0, -1};
    const QPointF tip = tail + along * std::max(px(16), m_line.length());
    m_labelCentre = m_component ? tip + along * px(12) : tip + aside * px(14) - along * px(2);

    // The body covers the tail of an arrow, but not one so short that nothing of it would show.
    const bool isStub = grown(m_body->layout.outline, px(4)).contains(m_line.p2() - centre);
    setZValue(isStub ? layer::shortArrow : layer::arrow);
    setArea(grown(QRectF(m_line.p1(), m_line.p2()).normalized(), px(7)) | squareAround(m_labelCentre, px(11)));
}

void ArrowItem::draw(QPainter& painter, const QRectF& /*exposed*/)
{
    if (boundingRect().isEmpty())
        return;
    const Pixels px = m_context.px;
    const QColor colour = m_measure == Measure::Velocity ? m_context.theme->velocity : m_context.theme->acceleration;
    drawArrow(painter, m_line, m_component ? QPen(colour, px(1.6), Qt::DashLine) : QPen(colour, px(3)));
    painter.setPen(m_context.theme->textBeside(colour));
    m_label.draw(painter, m_labelCentre + QPointF(-m_label.width() / 2, px(4)));
}

void AimHandleItem::display(const BodyOnStage& body, const ArrowItem* velocity)
{
    const Model* model = body.shown.run->source.model();
    m_body = body;
    m_arrow = model && model->aim && model == m_context.session.document.lesson().source().model() ? velocity : nullptr;
}

void AimHandleItem::moveTo(double time)
{
    const bool isUsable =
        m_arrow && time == 0 && !m_arrow->line().isNull() && !bodyOutline().contains(m_arrow->line().p2());
    if (!isUsable && !m_tip)
        return;
    m_tip = isUsable ? std::optional(m_arrow->line().p2()) : std::nullopt;
    setArea(m_tip ? squareAround(*m_tip, reach()) : QRectF());
}

QPainterPath AimHandleItem::shape() const
{
    QPainterPath ring;
    QPainterPath body;
    if (m_tip) {
        ring.addEllipse(*m_tip, reach(), reach());
        body.addRect(bodyOutline());
    }
    return mapFromScene(ring.subtracted(body));
}

void AimHandleItem::draw(QPainter& painter, const QRectF& /*exposed*/)
{
    QColor halo = m_context.theme->velocity;
    halo.setAlphaF(0.18F);
    if (m_tip)
        drawDisc(painter, *m_tip, m_context.px(8), halo, QPen(m_context.theme->velocity, m_context.px(1)));
}

void AimHandleItem::beginDrag()
{
    m_velocityAtPress = m_body->stateAt(0).velocity;
    m_context.session.document.beginGesture(Gesture::Handle);
}

void AimHandleItem::dragTo(const Drag& drag)
{
    Document& document = m_context.session.document;
    const Vec2 pulled = m_body->body->frame.unturned(Projection::unflipped(drag.sinceStart));
    changeByHandle(document, document.disclosure().model()->aim(m_velocityAtPress
                                                                + pulled * (1 / m_body->projection.velocityScale)));
}

} // namespace kinetape
