// What part of the world is in view. The stage steers it, and the tape lines up with it.
#pragma once

#include "ui/state/framing.h"

namespace kinetape {

class Camera : public QObject {
    Q_OBJECT

public:
    explicit Camera(const Document& document);

    const Projection& projection() const { return m_projection; }

    void setStage(QSizeF size, Pixels px);
    void fit();
    /// Shows what another camera shows, if that was zoomed or panned by hand.
    void copyViewOf(const Camera& other);
    bool isMovedByHand() const { return m_movedByHand; }
    void zoom(double factor, QPointF about);
    void zoom(double factor) { zoom(factor, QRectF({}, m_stage).center()); }
    void pan(QPointF pixels);
    /// Catches up with a new disclosure.
    void follow(Change change);

signals:
    /// Also follows every change of the runs, so a view that uses the camera needs only this.
    void changed();

private:
    Framing framing() const
    {
        return {m_document.disclosure().runsToDraw(), m_document.lesson().view.target, m_stage, m_px};
    }

    const Document& m_document;
    QSizeF m_stage{640, 480};
    Pixels m_px;
    Projection m_projection;
    std::optional<Projection> m_beforeDrag;
    bool m_movedByHand = false; // zoomed or panned by hand
};

} // namespace kinetape
