// Remembers the last minute of a body's motion, for its trail, its chart and the “Study this run” button.
#pragma once

#include "core/runs/recording.h"

#include <deque>

namespace kinetape {

class Recorder {
public:
    static constexpr double memory = 60; // s

    void restart(const State& state);
    /// From the time of `state`, the body moves with that state's constant acceleration.
    void add(const State& state);
    /// Like `add`, but also records the sudden change of velocity as an event.
    void addImpact(EventKind kind, Axis axis, const State& after);
    /// Extends the recording to a time without any change.
    void advanceTo(double time);

    Range times() const { return {std::max(m_knots.front().time, m_end - memory), m_end}; }
    State at(double time) const;
    std::size_t size() const { return m_knots.size() + m_impacts.size(); }

    /// Adds the motion to a recording that has its title and scene, with its time starting at 0 and `origin` as its
    /// (0, 0).
    Recording into(const Recording& setting, Vec2 origin = {}) const;

private:
    std::deque<State> m_knots{{}};
    std::deque<Event> m_impacts;
    double m_end = 0;
};

} // namespace kinetape
