#include "core/motion/geometry.h"

#include <numbers>

namespace kinetape {

Vec2 fromPolar(double magnitude, double degrees)
{
    int quarterTurns = 0;
    const double radians = std::remquo(degrees, 90.0, &quarterTurns) * std::numbers::pi / 180;
    Vec2 result{magnitude * std::cos(radians), magnitude * std::sin(radians)};
    for (int turn = 0; turn < (quarterTurns % 4 + 4) % 4; ++turn)
        result = {-result.y, result.x};
    return result;
}

double degreesOf(Vec2 direction)
{
    return std::atan2(direction.y, direction.x) * 180 / std::numbers::pi;
}

} // namespace kinetape
