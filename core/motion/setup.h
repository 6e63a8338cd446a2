// Describes a motion along two axes, for the exact solvers and for the frame-by-frame one.
#pragma once

#include "core/motion/event.h"

#include <optional>
#include <vector>

namespace kinetape {

struct AxisSetup {
    double position = 0;
    double velocity = 0;
    double acceleration = 0;
    double delay = 0; // seconds before the acceleration acts
    Range walls = unbounded;
    EventKind atWall = EventKind::Wall; // Wall and Paddle rebound; Land and Stop end the run
    double rebound = 1;                 // the factor on speed at an impact
    double speedCap = infinity;         // on the speed after an impact
    bool stopsAtRest = false;

    double speedAfterImpact(double speed) const { return std::min(speed * rebound, speedCap); }
};

/// Drag on a body in flight, per unit of its mass.
struct Air {
    double strength = 0; // 1/s if linear, 1/m if quadratic
    bool isQuadratic = false;
    double wind = 0; // along +x

    /// For a velocity u relative to the air: −k·u, or −k·|u|·u.
    Vec2 drag(Vec2 u) const { return u * (isQuadratic ? -strength * length(u) : -strength); }
    double terminalSpeed(double gravity) const
    {
        return isQuadratic ? std::sqrt(gravity / strength) : gravity / strength;
    }
};

/// One part of a journey along x.
struct Leg {
    double seconds = 0;
    double value = 0; // an acceleration, unless the leg holds a velocity
    bool holdsVelocity = false;

    double velocityAfter(double before) const { return holdsVelocity ? value : before + value * seconds; }
    bool operator==(const Leg&) const = default;
};

using Legs = std::vector<Leg>;

struct MotionSetup {
    AxisSetup x;
    AxisSetup y;
    double duration = 0;    // the run may end sooner
    std::optional<Air> air; // for a flight that ends on the ground
    Legs legs;              // if there are any, they replace x's acceleration

    const AxisSetup& operator[](Axis axis) const { return axis == Axis::X ? x : y; }
};

} // namespace kinetape
