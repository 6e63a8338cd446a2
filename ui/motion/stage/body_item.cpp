#include "ui/motion/stage/body_item.h"

#include "core/runs/validation.h"
#include "ui/look/shapes.h"

#include <QSvgRenderer>

namespace kinetape {
namespace {

QSvgRenderer& spriteNamed(const QString& name)
{
    static std::map<QString, QSvgRenderer> sprites;
    return sprites.try_emplace(name, QString(":/sprites/%1.svg").arg(name)).first->second;
}

} // namespace

void changeByHandle(Document& document, const Settings& changes)
{
    const Model& model = *document.disclosure().model();
    document.change(model, tidied(model, changes));
}

void BodyItem::display(const BodyOnStage& body)
{
    m_body = body;
    setAcceptedMouseButtons(body.isMain() ? Qt::LeftButton : Qt::NoButton);
    if (!body.isMain())
        unsetCursor();
    else if (!hasCursor())
        setCursor(Qt::PointingHandCursor);
}

void BodyItem::moveTo(double time)
{
    m_state = m_body->stateAt(time);
    m_centre = m_body->toPixels(m_state.position);
    setArea(grown(outline(), m_body->isMain() ? reach() / 2 : 2));
}

QRectF BodyItem::outline() const
{
    return m_body->isMain() ? m_body->layout.outline.translated(m_centre) : squareAround(m_centre, m_context.px(9));
}

void BodyItem::draw(QPainter& painter, const QRectF& /*exposed*/)
{
    const Theme& theme = *m_context.theme;
    const ShownRun& shown = m_body->shown;
    const QColor colour = m_body->isMain() ? theme.ofBody(m_body->index) : theme.ofRun(shown);
    const QRectF box = outline();
    if (!box.intersects(m_context.frame))
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    if (shown.role == Role::Twin) {
        drawPanel(painter, grown(box, m_context.px(-1)), 0, colour);
    } else if (m_body->isMain() && m_body->body->look.sprite) {
        spriteNamed(m_body->body->look.sprite(m_state)).render(&painter, box);
    } else if (m_body->isMain() && !m_body->layout.block.isEmpty()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawConvexPolygon(m_body->layout.block.translated(m_centre));
    } else {
        drawDisc(painter, m_centre, box.width() / 2, colour);
    }

    if (shown.role == Role::Kept || shown.run->bodies.size() > 1) {
        painter.setFont(scaled(m_context.font, 11.0 / 13, QFont::DemiBold));
        painter.setPen(theme.onAccent);
        drawLabel(painter, m_body->isMain() ? QString::number(m_body->index + 1) : shown.badge(), box.center(),
                  Qt::AlignCenter);
    }
}

void BodyItem::beginDrag()
{
    Session& session = m_context.session;
    const Model* model = session.disclosure().model();
    const bool canPlace = model && model->place && model == session.document.lesson().source().model()
                       && m_body->index == 0 && session.playback.time() == 0;
    m_startAtPress = canPlace ? std::optional(m_state.position) : std::nullopt;
    if (canPlace)
        session.document.beginGesture(Gesture::Handle);
}

void BodyItem::dragTo(const Drag& drag)
{
    Document& document = m_context.session.document;
    if (!m_startAtPress)
        return m_context.session.camera.pan(drag.step);
    const Model& model = *document.disclosure().model();
    const Vec2 moved =
        m_body->body->frame.unturned(Projection::unflipped(drag.sinceStart)) * (1 / m_body->projection.scale);
    changeByHandle(document, model.place(document.lesson().experiment.settingsOf(model), *m_startAtPress + moved));
}

} // namespace kinetape
