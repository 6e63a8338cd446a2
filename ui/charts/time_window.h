// The stretch of time that the charts share: the whole run, or a page that turns with the playhead.
#pragma once

#include "core/motion/geometry.h"
#include "ui/state/session.h"

namespace kinetape {

class TimeWindow : public QObject {
    Q_OBJECT

public:
    TimeWindow(Session& session, QObject* parent);

    Range times() const { return m_times; }
    bool isWhole() const { return m_whole; }
    /// Each step is to the next of 1, 2 and 5. Positive steps show less.
    void zoom(int steps);

signals:
    void changed();

private:
    void choose();
    void follow(double time);

    Session& m_session;
    std::optional<double> m_chosenSpan;
    double m_span = 1;
    bool m_whole = true;
    Range m_times;
};

} // namespace kinetape
