// The only clock. It runs while something moves, and costs nothing otherwise.
#pragma once

#include "ui/state/document.h"
#include "ui/state/frame_timer.h"

namespace kinetape {

class Playback : public QObject {
    Q_OBJECT

public:
    Playback(const Document& document, Clock clock);

    const Clock& clock() const { return m_clock; }
    double time() const { return m_time; }
    double duration() const { return m_duration; }
    bool isPlaying() const { return m_playing; }
    double speed() const { return m_speed; }
    bool loops() const { return m_loops; }

    /// At the end, starts again.
    void play();
    void pause();
    /// Moves the playhead and waits there.
    void seek(double time);
    void stepDot(int direction);
    void stepEvent(int direction);
    void setSpeed(double speed);
    void setLooping(bool loops);
    /// Catches up with a new disclosure.
    void follow(Change change);

signals:
    void timeChanged(double time);
    /// Playing, speed or looping changed.
    void modeChanged();
    /// Worth putting into words: after every change while paused, but only now and then in play.
    void timeChangedThrottled();

private:
    void tick();
    void startFrom(double time);
    void moveTo(double time);

    const Document& m_document;
    Clock m_clock;
    FrameTimer m_frameTimer;
    double m_time = 0;
    double m_duration = 0;
    double m_speed = 1;
    bool m_playing = false;
    bool m_loops = false;
    double m_startTime = 0; // where the playhead was when the clock read…
    double m_startClock = 0;
    int m_frames = 0;
};

} // namespace kinetape
