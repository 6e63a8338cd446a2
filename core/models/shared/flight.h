// A flight under `gravity` from a `height`, which ends on the ground.
#pragma once

#include "core/runs/model.h"

namespace kinetape::flight {

namespace key {
inline constexpr NumberKey height{"height"};
inline constexpr NumberKey gravity{"gravity"};
} // namespace key

Parameter height();
Parameter gravity();
Parameter timeLimit();
AxisSetup setup(const Settings& settings, double velocity);
/// Gives the body its weight, and a platform to start from.
Run runOf(Motion motion, const Settings& settings, double mass);
Settings place(const Settings& settings, Vec2 position);
/// The points are raised, if need be, so that none is below the ground.
FitMatch matchFit(const FittedMotion& fit, const Settings& launch);

std::optional<double> onceLanded(const Run& run, double value);
Result time();
Result highestPoint();

} // namespace kinetape::flight
