// The one collision test of the games. It follows the whole of a move, so nothing is too fast to be caught.
#pragma once

#include "core/motion/geometry.h"

#include <optional>

namespace kinetape {

struct Contact {
    double part = 0;          // of the move, from 0 to 1
    std::optional<Axis> axis; // across which the boxes met; none if they overlapped from the start
};

Box boxAround(Vec2 centre, Vec2 size);

/// When a moving box first overlaps a still one. Sliding along an edge, or leaving one, is no contact.
std::optional<Contact> sweep(const Box& mover, Vec2 move, const Box& target);

} // namespace kinetape
