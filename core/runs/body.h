// One of the things that move in a run.
#pragma once

#include "core/motion/trajectory.h"
#include "core/text/message.h"

namespace kinetape {

/// Where a body's own axes lie in the scene.
struct Frame {
    Vec2 origin;
    Vec2 xDirection{1, 0}; // of length one

    Vec2 turned(Vec2 vector) const { return xDirection * vector.x + Vec2{-xDirection.y, xDirection.x} * vector.y; }
    Vec2 unturned(Vec2 vector) const { return {dot(xDirection, vector), cross(xDirection, vector)}; }
    Vec2 placed(Vec2 point) const { return origin + turned(point); }
    Box placed(const Box& box) const;
    bool operator==(const Frame&) const = default;
};

/// How a body is drawn. With neither a block nor a sprite, it is a ball.
struct Look {
    /// To scale, in the body's own frame and from its position.
    std::optional<Box> block;
    /// Names a figure in resources/sprites, which stands with its feet at the body's position.
    const char* (*sprite)(const State&) = nullptr;

    /// Stands until it has left the ground, and again once it has landed.
    static Look person();
};

struct Force {
    std::string_view id;
    Text name;
    /// In newtons and in the body's frame, for the body's state at some time.
    std::function<Vec2(const State&)> of;

    static Force weight(double mass, Vec2 gravity);
};

struct Body {
    Text name = "";  // needed where a run has several
    double mass = 1; // kg
    Look look;
    Trajectory trajectory;  // in its own frame
    std::vector<Axis> axes; // those that it moves along; a model's body that gives none gets the model's
    Frame frame;
    /// If there are any, they add up to the mass times the acceleration.
    std::vector<Force> forces;
    /// In joules. Empty where it has no meaning.
    std::function<double(Vec2 position)> potentialEnergy;
    /// For a tape that follows a curve: the motion along it, as x. Any other tape is pulled along one of the axes.
    std::optional<Trajectory> alongTape;

    bool uses(Axis axis) const { return std::ranges::find(axes, axis) != axes.end(); }
    bool usesInScene(Axis axis) const;
    const Trajectory& tapeTrajectory() const { return alongTape ? *alongTape : trajectory; }
    Box placesInScene() const { return frame.placed(trajectory.bounds().position); }
    /// Gives it the potential energy of a steady pull, which is zero on the side of `room` that it is pulled towards.
    void setUniformGravity(Vec2 gravity, const Box& room);
};

} // namespace kinetape
