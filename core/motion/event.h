// The instants at which something happens to a body.
#pragma once

#include "core/motion/state.h"
#include "core/text/message.h"

#include <span>
#include <string_view>
#include <vector>

namespace kinetape {

/// A kind of event. These are the usual ones, and a model may declare more.
class EventKind {
public:
    struct Declaration {
        std::string_view id; // in files, where it is never translated
        Text name;
        bool isImpact = false;
        bool endsRun = false;

        bool operator==(const Declaration& other) const { return this == &other; }
    };
    static const Declaration Apex, Turn, Wall, Paddle, Rest, Leg, Land, Stop, End;

    /// The declaration must last as long as the program.
    EventKind(const Declaration& declaration) : m_declaration(&declaration) {}

    const Declaration* operator->() const { return m_declaration; }
    friend bool operator==(EventKind a, EventKind b) { return a.m_declaration == b.m_declaration; }

private:
    const Declaration* m_declaration;
};

std::vector<EventKind> usualEventKinds();

/// An event concerns one body and one axis. So a corner hit is two events at one instant, and so is a collision.
struct Event {
    double time = 0;
    EventKind kind = EventKind::End;
    Axis axis = Axis::X;
    Vec2 position;
    Vec2 before; // velocity
    Vec2 after;
    std::size_t body = 0; // its place in the run's list

    /// An event that leaves the velocity as it is.
    static Event of(EventKind kind, Axis axis, const State& state)
    {
        return {state.time, kind, axis, state.position, state.velocity, state.velocity};
    }

    double jump(Axis along) const { return after[along] - before[along]; }
    bool isImpact() const { return kind->isImpact; }
};

/// The events of a list in time order that come strictly after, or strictly before, an instant.
std::span<const Event> eventsAfter(std::span<const Event> events, double time);
std::span<const Event> eventsBefore(std::span<const Event> events, double time);
/// The events after `times.min`, up to and including `times.max`.
std::span<const Event> eventsBetween(std::span<const Event> events, Range times);

} // namespace kinetape
