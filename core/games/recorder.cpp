#include "core/games/recorder.h"

#include "core/motion/instant.h"

namespace kinetape {
namespace {

/// A trajectory of constant accelerations needs a knot wherever an axis turns round.
void addTurns(Recording& recording, double until)
{
    const State start = recording.knots.back();
    const auto turnTime = [&start](Axis axis) {
        // Under a millimetre a second is the noise of a resting body, not a motion.
        const bool slows = start.velocity[axis] * start.acceleration[axis] < 0 && std::abs(start.velocity[axis]) > 1e-3;
        return slows ? -start.velocity[axis] / start.acceleration[axis] : infinity;
    };
    const Axis axis = std::ranges::min(bothAxes, {}, turnTime);
    if (!precedes(start.time + turnTime(axis), until))
        return;
    State turn = advanceUniformly(start, turnTime(axis));
    turn.velocity[axis] = 0;
    recording.knots.push_back(turn);
    recording.events.push_back(
        Event::of(axis == Axis::Y && start.velocity.y > 0 ? EventKind::Apex : EventKind::Turn, axis, turn));
    addTurns(recording, until);
}

} // namespace

void Recorder::restart(const State& state)
{
    m_knots = {state};
    m_impacts.clear();
    m_end = state.time;
}

void Recorder::add(const State& state)
{
    m_knots.push_back(state);
    advanceTo(state.time);
}

void Recorder::addImpact(EventKind kind, Axis axis, const State& after)
{
    m_impacts.push_back({after.time, kind, axis, after.position, at(after.time).velocity, after.velocity});
    add(after);
}

void Recorder::advanceTo(double time)
{
    m_end = time;
    while (m_knots.size() > 1 && m_knots[1].time <= time - memory)
        m_knots.pop_front();
    while (!m_impacts.empty() && m_impacts.front().time <= time - memory)
        m_impacts.pop_front();
}

State Recorder::at(double time) const
{
    const State& knot =
        *std::prev(std::ranges::upper_bound(m_knots.begin() + 1, m_knots.end(), time, {}, &State::time));
    return advanceUniformly(knot, time - knot.time);
}

Recording Recorder::into(const Recording& setting, Vec2 origin) const
{
    Recording recording = setting;
    const double start = times().min;
    const auto shifted = [=](auto moment) {
        moment.time = std::max(0.0, moment.time - start);
        moment.position = moment.position - origin;
        return moment;
    };
    recording.knots = {shifted(at(start))};
    recording.knots.front().time = 0;
    recording.events.clear();
    const auto extendTo = [&](const State& knot) {
        addTurns(recording, knot.time);
        recording.knots.push_back(knot);
    };
    for (const State& knot : m_knots) {
        if (knot.time > start && knot.time < m_end)
            extendTo(shifted(knot));
    }
    extendTo(shifted(at(m_end)));

    for (const Event& impact : m_impacts) {
        if (impact.time < m_end)
            recording.events.push_back(shifted(impact));
    }
    std::ranges::stable_sort(recording.events, {}, &Event::time);
    recording.events.push_back(Event::of(EventKind::End, Axis::X, recording.knots.back()));
    return recording;
}

} // namespace kinetape
