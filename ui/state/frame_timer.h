// Ticks sixty times a second while it runs.
#pragma once

#include <QTimer>

#include <functional>

namespace kinetape {

using Clock = std::function<double()>; // seconds
double steadyClock();

class FrameTimer : public QObject {
    Q_OBJECT

public:
    FrameTimer();

    void start();
    void stop() { m_timer.stop(); }

signals:
    void tick();

private:
    QTimer m_timer;
};

} // namespace kinetape
