#include "core/games/sweep.h"

namespace kinetape {

/// Boxes that overlap by less than this only touch. It is far above rounding error, and too small to see.
constexpr double skin = 1e-9; // m

Box boxAround(Vec2 centre, Vec2 size)
{
    return {{centre.x - size.x / 2, centre.x + size.x / 2}, {centre.y - size.y / 2, centre.y + size.y / 2}};
}

std::optional<Contact> sweep(const Box& mover, Vec2 move, const Box& target)
{
    // On each axis the boxes overlap for some part of the move. They meet where those parts do.
    Contact contact;
    double parting = 1;
    for (const Axis axis : bothAxes) {
        const Range overlapping{target[axis].min - mover[axis].max, target[axis].max - mover[axis].min};
        const bool overlapsNow = overlapping.min < -skin && overlapping.max > skin;
        const double near = move[axis] > 0 ? overlapping.min : -overlapping.max;
        const double far = move[axis] > 0 ? overlapping.max : -overlapping.min;
        if (!overlapsNow && (move[axis] == 0 || far <= skin))
            return std::nullopt;
        if (move[axis] != 0)
            parting = std::min(parting, far / std::abs(move[axis]));
        if (const double meeting = std::max(0.0, near) / std::abs(move[axis]); !overlapsNow && meeting >= contact.part)
            contact = {meeting, axis};
    }
    return contact.part <= parting ? std::optional(contact) : std::nullopt;
}

} // namespace kinetape
