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

State advanceUniformly(const State& start, double seconds);
/// Like `advanceUniformly`, but never passes `end` on either axis, so that rounding cannot carry a body through a wall.
State advanceUniformlyTowards(const State& start, double seconds, Vec2 end);

} // namespace kinetape
