// What the solvers for one body give: its trajectory and its events.
#pragma once

#include "core/motion/checkpoint.h"
#include "core/motion/setup.h"
#include "core/motion/trajectory.h"

namespace kinetape {

inline constexpr std::size_t mostEvents = 1'000'000;

struct Motion {
    Trajectory trajectory;
    std::vector<Event> events; // in time order; the last one ends the run
};

/// Thrown when a run passes `mostEvents`.
struct TooManyEvents : std::exception {
    explicit TooManyEvents(double reachedAt) : time(reachedAt) {}
    double time;
};

} // namespace kinetape
