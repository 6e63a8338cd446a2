// The playhead's slider, with a mark at each event.
#pragma once

#include "ui/state/session.h"

#include <QAbstractSlider>

namespace kinetape {

class Timeline : public QAbstractSlider {
    Q_OBJECT

public:
    explicit Timeline(Session& session);

    QSize sizeHint() const override;
    double xOf(double time) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Mark {
        double x = 0;
        QStringList names;
        QString label; // empty where there is no room
        QRectF labelBox;
    };

    Range track() const;
    double timeAt(double x) const;
    void placeMarks();
    void nameMarks();
    void moveHandle();
    void describe();

    Session& m_session;
    std::vector<Mark> m_marks;
    double m_handleX = 0;
};

} // namespace kinetape
