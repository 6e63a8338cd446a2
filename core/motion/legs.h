// A journey in legs: its motion, and the corners of its velocity graph.
#pragma once

#include "core/motion/motion.h"

namespace kinetape {

Motion solveLegs(const AxisSetup& start, const Legs& legs);

struct Journey {
    double startVelocity = 0;
    Legs legs;

    /// (time, velocity) at the start, and at the end of each leg.
    std::vector<Vec2> corners() const;
    /// Moves one corner and leaves the others where they are. The first keeps its time.
    Journey withCorner(std::size_t index, Vec2 corner) const;
};

} // namespace kinetape
