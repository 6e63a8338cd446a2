#include "ui/state/playback.h"

namespace kinetape {

constexpr int framesPerThrottledSignal = 60;

Playback::Playback(const Document& document, Clock clock)
    : m_document(document), m_clock(std::move(clock)), m_duration(document.disclosure().timeToPlay())
{
    connect(&m_frameTimer, &FrameTimer::tick, this, &Playback::tick);
}

void Playback::play()
{
    if (m_playing || m_duration == 0)
        return;
    m_playing = true;
    startFrom(m_time < m_duration ? m_time : 0);
    m_frameTimer.start();
    emit modeChanged();
}

void Playback::pause()
{
    if (!std::exchange(m_playing, false))
        return;
    m_frameTimer.stop();
    emit modeChanged();
    emit timeChangedThrottled();
}

void Playback::seek(double time)
{
    pause();
    moveTo(precedes(time, m_duration) ? std::max(0.0, time) : m_duration);
}

void Playback::stepDot(int direction)
{
    const TickTimes tickTimes = m_document.disclosure().tickers().front()->tickTimes();
    seek(tickTimes.timeOf(direction > 0 ? tickTimes.lastBy(m_time) + 1 : tickTimes.firstFrom(m_time) - 1));
}

void Playback::stepEvent(int direction)
{
    const std::vector<Event>& events = m_document.disclosure().runsToDraw().front().run->events;
    const auto later = eventsAfter(events, m_time);
    const auto earlier = eventsBefore(events, m_time);
    if (direction > 0)
        seek(later.empty() ? m_duration : later.front().time);
    else
        seek(earlier.empty() ? 0 : earlier.back().time);
}

void Playback::setSpeed(double speed)
{
    m_speed = speed;
    startFrom(m_time);
    emit modeChanged();
}

void Playback::setLooping(bool loops)
{
    m_loops = loops;
    emit modeChanged();
}

void Playback::follow(Change change)
{
    const bool wasAtEnd = m_time == m_duration && m_duration > 0;
    m_duration = m_document.disclosure().timeToPlay();
    // With a target, staying at the end would show each landing before the throw.
    const bool isAiming = m_document.lesson().view.target && change != Change::Display;
    if (change == Change::FreshStart || (m_duration == 0 && (m_time > 0 || m_playing)) || isAiming)
        seek(0);
    else if (m_time > m_duration || (wasAtEnd && m_time < m_duration))
        startFrom(m_duration);
}

void Playback::tick()
{
    // The playhead is read from the clock, never stepped, so a slow display loses frames but not time.
    const double time = m_startTime + (m_clock() - m_startClock) * m_speed;
    if (time < m_duration)
        moveTo(time);
    else if (m_loops)
        startFrom(std::fmod(time, m_duration));
    else
        seek(m_duration);
}

void Playback::startFrom(double time)
{
    m_startTime = time;
    m_startClock = m_clock();
    moveTo(time);
}

void Playback::moveTo(double time)
{
    m_time = time;
    emit timeChanged(time);
    if (!m_playing || ++m_frames % framesPerThrottledSignal == 0)
        emit timeChangedThrottled();
}

} // namespace kinetape
