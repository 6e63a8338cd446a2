#include "core/motion/event.h"

#include "core/motion/instant.h"

namespace kinetape {

std::string_view idOf(EventKind kind)
{
    constexpr std::array ids{"apex", "turn", "wall", "paddle", "rest", "stage", "land", "stop", "end"};
    return ids.at(static_cast<std::size_t>(kind));
}

std::span<const Event> eventsAfter(std::span<const Event> events, double time)
{
    const auto isOver = [time](const Event& event) { return !precedes(time, event.time); };
    return {std::ranges::partition_point(events, isOver), events.end()};
}

std::span<const Event> eventsBefore(std::span<const Event> events, double time)
{
    const auto isEarlier = [time](const Event& event) { return precedes(event.time, time); };
    return {events.begin(), std::ranges::partition_point(events, isEarlier)};
}

} // namespace kinetape
