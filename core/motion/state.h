// The body at one instant, and where constant acceleration takes it from there.
#pragma once

#include "core/motion/geometry.h"

namespace kinetape {

struct State {
    double time = 0;
    Vec2 position;
    Vec2 velocity;
    Vec2 acceleration;
    double distance = 0; // length of the path so far

    double speed() const { return length(velocity); }
};

State coast(const State& start, double seconds);
/// For a body that goes one way to `end` on each axis. Rounding then never carries it past there, as through a wall.
State coastTowards(const State& start, double seconds, Vec2 end);

} // namespace kinetape
