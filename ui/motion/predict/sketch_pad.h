// Where a student draws the chart that they expect: by mouse or touch, or point by point from the keyboard.
#pragma once

#include "ui/plot/chart.h"
#include "ui/state/session.h"
#include "ui/widgets/accessible_view.h"

#include <QWidget>

namespace kinetape {

class SketchPad : public QWidget, public AccessibleView {
    Q_OBJECT

public:
    explicit SketchPad(Session& session);

    Axes axes() const;

    QAccessible::Role role() const override { return QAccessible::Canvas; }
    QString description() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void drawTo(Vec2 point);
    void store();
    const Run& run() const { return *m_session.disclosure().runsToDraw().front().run; }
    SketchFrame frame() const { return {m_draft.quantity, run()}; }
    Vec2 penPoint() const;
    QString penInWords() const;

    Session& m_session;
    Chart m_chart;
    Prediction m_draft;
    std::optional<Vec2> m_last; // where the line being drawn has got to
    QPoint m_pen;               // the keyboard's pen, in steps from the left end of the zero line
};

} // namespace kinetape
