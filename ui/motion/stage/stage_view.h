// The stage on screen. Its items take the mouse themselves; what they leave zooms and pans the view.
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

    QAccessible::Role role() const override { return QAccessible::Graphic; }
    QString description() const override;

protected:
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    QString rulerReading() const;

    Session& m_session;
    StageScene* m_scene;
    std::optional<QPointF> m_pannedFrom; // while the ground is dragged
};

} // namespace kinetape
