// Joins the solutions for x and y into one trajectory and one list of events.
#pragma once

#include "core/motion/axis_solver.h"
#include "core/motion/checkpoint.h"
#include "core/motion/trajectory.h"

namespace kinetape {

inline constexpr std::size_t mostEvents = 1'000'000;

struct MotionSetup {
    AxisSetup x;
    AxisSetup y;
    double duration = 0; // at most
};

struct Motion {
    Trajectory trajectory;
    std::vector<Event> events; // in time order; the last one ends the run
};

/// Thrown when a run passes `mostEvents`.
struct TooManyEvents : std::exception {
    explicit TooManyEvents(double reachedAt) : time(reachedAt) {}
    double time;
};

Motion solveMotion(const MotionSetup& setup, const Checkpoint& checkpoint = {});

} // namespace kinetape
