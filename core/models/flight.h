// A flight under `gravity` from a `height`, which ends on the ground.
#pragma once

#include "core/models/model.h"

namespace kinetape::flight {

Parameter height();
Parameter gravity();
Parameter timeLimit();
AxisSetup setup(const Settings& settings, double velocity);
Weight weight(const Settings& settings);
Settings place(const Settings& settings, Vec2 position);
std::optional<double> onceLanded(const Run& run, double value);
Result time(const Run& run);
Result highestPoint(const Run& run);
Result landingSpeed(const Run& run);

} // namespace kinetape::flight
