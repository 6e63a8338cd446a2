// The instants at which something happens to the body.
#pragma once

#include "core/motion/state.h"

#include <span>
#include <string_view>

namespace kinetape {

enum class EventKind : std::uint8_t { Apex, Turn, Wall, Paddle, Rest, Leg, Land, Stop, End };
inline constexpr std::array eventKinds{EventKind::Apex,   EventKind::Turn, EventKind::Wall,
                                       EventKind::Paddle, EventKind::Rest, EventKind::Leg,
                                       EventKind::Land,   EventKind::Stop, EventKind::End};

/// An event concerns one axis, so a corner hit is two events at one instant.
struct Event {
    double time = 0;
    EventKind kind = EventKind::End;
    Axis axis = Axis::X;
    Vec2 position;
    Vec2 before; // velocity
    Vec2 after;

    /// An event that leaves the velocity as it is.
    static Event of(EventKind kind, Axis axis, const State& state)
    {
        return {state.time, kind, axis, state.position, state.velocity, state.velocity};
    }

    double jump(Axis along) const { return after[along] - before[along]; }
};

inline bool isImpact(EventKind kind)
{
    return kind == EventKind::Wall || kind == EventKind::Paddle;
}
inline bool endsRun(EventKind kind)
{
    return kind >= EventKind::Land;
}

/// The name in files, which is never translated.
std::string_view idOf(EventKind kind);

/// The events of a list in time order that come strictly after, or strictly before, an instant.
std::span<const Event> eventsAfter(std::span<const Event> events, double time);
std::span<const Event> eventsBefore(std::span<const Event> events, double time);

} // namespace kinetape
