// The playhead's slider, with a mark at each event.
#pragma once

#include "ui/state/session.h"
#include "ui/widgets/accessible_view.h"

#include <QWidget>

namespace kinetape {

class Timeline : public QWidget, public AccessibleSlider {
    Q_OBJECT

public:
    explicit Timeline(Session& session);

    QSize sizeHint() const override;
    double xOf(double time) const;

    QString description() const override;
    Gauge gauge() const override;
    void slideTo(double time) override { m_session.playback.seek(time); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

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

    Session& m_session;
    std::vector<Mark> m_marks;
    double m_handleX = 0;
};

} // namespace kinetape
