#include "ui/state/camera.h"

namespace kinetape {

Camera::Camera(const Document& document) : m_document(document), m_projection(framing().fit()) {}

void Camera::setStage(QSizeF size, Pixels px)
{
    const QSizeF growth = size - std::exchange(m_stage, size);
    m_px = px;
    if (m_movedByHand)
        pan(QPointF(growth.width(), growth.height()) / 2);
    else
        fit();
}

void Camera::fit()
{
    m_movedByHand = false;
    m_projection = framing().fit();
    emit changed();
}

void Camera::copyViewOf(const Camera& other)
{
    if (!other.m_movedByHand)
        return;
    const double ratio = std::min(m_stage.width() / other.m_stage.width(), m_stage.height() / other.m_stage.height());
    m_projection.scale = other.m_projection.scale * ratio;
    m_projection.origin =
        QRectF({}, m_stage).center() + (other.m_projection.origin - QRectF({}, other.m_stage).center()) * ratio;
    pan({});
}

void Camera::zoom(double factor, QPointF about)
{
    const double fitted = framing().fit().scale;
    const double scale = std::clamp(m_projection.scale * factor, fitted / 100, fitted * 10'000);
    m_projection.origin = about + (m_projection.origin - about) * (scale / m_projection.scale);
    m_projection.scale = scale;
    pan({});
}

void Camera::pan(QPointF pixels)
{
    m_movedByHand = true;
    m_projection.origin += pixels;
    emit changed();
}

void Camera::follow(Change change)
{
    if (resetsView(change)) {
        fit();
        return;
    }
    if (m_document.gesture() != Gesture::Slider)
        m_beforeDrag.reset();

    if (m_movedByHand || change == Change::Display || m_document.gesture() == Gesture::Handle) {
        // The view stays exactly as it is.
    } else if (m_document.gesture() == Gesture::None) {
        m_projection = framing().settle(m_projection);
    } else {
        // The scale holds so that faster visibly means farther, and gives way with room to spare.
        const Framing frame = framing();
        if (!m_beforeDrag)
            m_beforeDrag = m_projection;
        if (frame.isWithin(*m_beforeDrag))
            m_projection = *m_beforeDrag;
        else if (!frame.isWithin(m_projection) || m_projection.scale < frame.fit().scale / 4)
            m_projection = frame.fit(0.65);
    }
    emit changed();
}

} // namespace kinetape
