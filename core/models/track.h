// A level track along x from `x0`, which may have `walls` at 0 and `length`.
#pragma once

#include "core/models/model.h"

namespace kinetape::track {

inline constexpr Text stopsAtOnce =
    QT_TRANSLATE_NOOP("Core", "It starts at a wall and moves into it, so it stops at once. "
                              "Move the start or reverse the velocity.");

Parameter start();
Parameter walls();
Parameter length();
Constraint startBetweenWalls();
AxisSetup setup(const Settings& settings, double velocity);
Scenery scenery(const Settings& settings, const Motion& motion);
Settings place(const Settings& settings, Vec2 position);
Result displacement(const Run& run);
Result timeToWall(const Run& run);

} // namespace kinetape::track
