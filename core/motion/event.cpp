#include "core/motion/event.h"

#include "core/motion/instant.h"

namespace kinetape {

constexpr EventKind::Declaration EventKind::Apex{"apex", QT_TRANSLATE_NOOP("Core", "apex")};
constexpr EventKind::Declaration EventKind::Turn{"turn", QT_TRANSLATE_NOOP("Core", "turn")};
constexpr EventKind::Declaration EventKind::Wall{
    .id = "wall", .name = QT_TRANSLATE_NOOP("Core", "wall"), .isImpact = true};
constexpr EventKind::Declaration EventKind::Paddle{
    .id = "paddle", .name = QT_TRANSLATE_NOOP("Core", "paddle"), .isImpact = true};
constexpr EventKind::Declaration EventKind::Rest{"rest", QT_TRANSLATE_NOOP("Core", "rest")};
constexpr EventKind::Declaration EventKind::Leg{"stage", QT_TRANSLATE_NOOP("Core", "stage")};
constexpr EventKind::Declaration EventKind::Land{
    .id = "land", .name = QT_TRANSLATE_NOOP("Core", "landing"), .endsRun = true};
constexpr EventKind::Declaration EventKind::Stop{
    .id = "stop", .name = QT_TRANSLATE_NOOP("Core", "stop"), .endsRun = true};
constexpr EventKind::Declaration EventKind::End{.id = "end", .name = QT_TRANSLATE_NOOP("Core", "end"), .endsRun = true};

std::vector<EventKind> usualEventKinds()
{
    return {EventKind::Apex, EventKind::Turn, EventKind::Wall, EventKind::Paddle, EventKind::Rest,
            EventKind::Leg,  EventKind::Land, EventKind::Stop, EventKind::End};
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

std::span<const Event> eventsBetween(std::span<const Event> events, Range times)
{
    const std::span<const Event> later = eventsAfter(events, times.min);
    return later.first(later.size() - eventsAfter(later, times.max).size());
}

} // namespace kinetape
