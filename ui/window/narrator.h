// Tells a screen reader what the eye would see: the state after each step, and events as they happen.
#pragma once

#include "ui/state/session.h"

#include <QTimer>
#include <QWidget>

namespace kinetape {

class Narrator : public QObject {
    Q_OBJECT

public:
    Narrator(const Session& session, QWidget* window);

private:
    void follow(double time);
    void noteMode();
    void readState();
    static QString namesOf(std::span<const Event> events);

    const Session& m_session;
    QWidget* m_window;
    QTimer m_stateTimer; // so that several moves at once are read as one
    double m_time = 0;
    bool m_wasPlaying = false;
    double m_quietUntil = -infinity; // on the clock
};

} // namespace kinetape
