// The stage on screen: zooming, panning, dragging the body or its launch, and clicking to play.
#pragma once

#include "ui/motion/stage/stage_scene.h"
#include "ui/state/session.h"
#include "ui/widgets/accessible_view.h"

#include <QGraphicsView>

namespace kinetape {

class StageView : public QGraphicsView, public AccessibleView {
    Q_OBJECT

public:
    explicit StageView(Session& session);

    const StageScene& picture() const { return *m_scene; }
    const std::optional<RulerEnds>& ruler() const { return m_ruler; }

    QAccessible::Role role() const override { return QAccessible::Graphic; }
    QString description() const override;

protected:
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Grip : std::uint8_t { Ground, Body, Aim, RulerStart, RulerEnd, Ruler };
    struct Drag {
        Grip grip = Grip::Ground;
        QPointF start;
        QPointF last;
        State launch;
        bool moved = false;
    };

    void rebuild();
    bool hasLostRuler() const;
    QString rulerReading() const;
    Grip gripAt(const QMouseEvent& event) const;
    void dragHandle(const Drag& drag);
    void dragRuler(const Drag& drag, QPointF step);
    Vec2 snapped(QPointF point, Vec2 otherEnd) const;

    Session& m_session;
    StageScene* m_scene;
    std::optional<Drag> m_drag;
    std::optional<RulerEnds> m_ruler;
};

} // namespace kinetape
