// What stands around the body. Models describe it, and the stage draws it.
#pragma once

#include "core/motion/geometry.h"

#include <functional>
#include <vector>

namespace kinetape {

enum class Body : std::uint8_t { Ball, Jumper };

/// Upright, with its face on x.
struct Paddle {
    double x = 0;
    Range y;
    int facing = 1; // the sign of the direction in which it sends the ball
};

struct Scenery {
    Body body = Body::Ball;
    /// Each finite side is a ground, wall or ceiling.
    Box walls{unbounded, {0, infinity}};
    /// A playing court has a middle line and open ends.
    bool isCourt = false;
    /// The height of what the body starts on, at x = 0.
    double tower = 0;
    std::vector<Box> blocks; // such as the floors of a game
    std::function<std::vector<Paddle>(double time)> paddles;
};

} // namespace kinetape
