// A level track along x from `x0`, which may have `walls` at 0 and `length`.
#pragma once

#include "core/runs/model.h"

namespace kinetape::track {

namespace key {
inline constexpr NumberKey x0{"x0"};
inline constexpr NumberKey length{"length"};
inline constexpr ChoiceKey walls{"walls"};
} // namespace key

inline constexpr Text stopsAtOnce =
    QT_TRANSLATE_NOOP("Core", "It starts at a wall and moves into it, so it stops at once. "
                              "Move the start or reverse the velocity.");

Parameter start();
Parameter walls();
Parameter length();
Constraint startBetweenWalls();
AxisSetup setup(const Settings& settings, double velocity);
Scene scene(const Settings& settings);
Settings place(const Settings& settings, Vec2 position);

Result displacement();
Result timeToWall();

} // namespace kinetape::track
