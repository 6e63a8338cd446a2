// The stretch of time that the charts share: the whole run, or a page that turns with the playhead.
#pragma once

#include "ui/state/playback.h"

namespace kinetape {

class TimeWindow : public QObject {
    Q_OBJECT

public:
    TimeWindow(const Document& document, const Playback& playback);

    Range times() const { return m_times; }
    bool isWhole() const { return m_whole; }
    /// Each step is to the next of 1, 2 and 5. Positive steps show less.
    void zoom(int steps);
    void copyViewOf(const TimeWindow& other);
    /// Catches up with a new disclosure.
    void follow(Change change);

signals:
    void changed();

private:
    void choose();
    void turnTo(double time);

    const Document& m_document;
    const Playback& m_playback;
    std::optional<double> m_chosenSpan;
    double m_span = 1;
    bool m_whole = true;
    Range m_times;
};

} // namespace kinetape
