#include "ui/state/frame_timer.h"

#include <cmath>

namespace kinetape {

double steadyClock()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

FrameTimer::FrameTimer()
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        start(); // first, so that whoever hears the tick can stop it
        emit tick();
    });
}

void FrameTimer::start()
{
    // Timers count whole milliseconds, so each one is aimed afresh at the next sixtieth of a second.
    constexpr double framesPerSecond = 60;
    const double frame = steadyClock() * framesPerSecond;
    const double wait = (std::floor(frame + 0.25) + 1 - frame) / framesPerSecond;
    m_timer.start(static_cast<int>(wait * 1000));
}

} // namespace kinetape
