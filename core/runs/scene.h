// What stands and moves around the bodies. Models and games describe it as a list of pieces, and the window draws them.
#pragma once

#include "core/motion/geometry.h"

#include <functional>
#include <vector>

namespace kinetape {

/// The two ends of a line, or two opposite corners of a box, in metres. A wall may be endless.
struct Ends {
    Ends() = default;
    Ends(Vec2 start, Vec2 end) : from(start), to(end) {}
    Ends(const Box& box) : from{box.x.min, box.y.min}, to{box.x.max, box.y.max} {}

    Box box() const { return Box::between(from, to); }

    Vec2 from;
    Vec2 to;
};

enum class Side : std::uint8_t { Neutral, Red, Blue };

struct Piece {
    enum class Kind : std::uint8_t {
        // Lines
        Wall,
        EndLine, // the open end of a court
        MiddleLine,
        Deadline,
        Rod,
        Platform, // from the ground up to where a body starts
        // Boxes
        Tint,
        Block,
        Brick,
        Paddle,
        Marker,
        Ball,
        Sprite,
    };

    Kind kind = Kind::Ball;
    Ends ends;
    Vec2 outwards; // for what a body can touch: the direction from the body into it
    Side side = Side::Neutral;
    int variant = 0;              // which colour a brick has
    const char* sprite = nullptr; // in resources/sprites
    double opacity = 1;
};

struct Scene {
    /// The pieces that stand still, from the back to the front.
    std::vector<Piece> fixed;
    /// The others, which are the same ones in the same order at every time.
    std::function<std::vector<Piece>(double time)> moving = [](double) { return std::vector<Piece>(); };

    /// A wall on each side of `room` that is finite.
    static Scene walledIn(const Box& room);
    /// As `walledIn`, but with a middle line, and with lines in place of the left and right walls.
    static Scene court(const Box& room);

    /// The space inside the walls and end lines.
    Box room() const;
    std::vector<Box> boxesOf(Piece::Kind kind) const;
};

inline constexpr Box aboveTheGround{unbounded, {0, infinity}};

} // namespace kinetape
