// Parameters that several models declare alike.
#pragma once

#include "core/runs/model.h"

namespace kinetape::common {

namespace key {
inline constexpr NumberKey speed{"speed"};
inline constexpr NumberKey angle{"angle"};
inline constexpr NumberKey duration{"duration"};
} // namespace key

Parameter position(Id id, Text label, Text meaning, double initial, Range slider);
Parameter size(Id id, Text label, Text meaning, double initial);
Parameter velocity(Id id, Text label, Text meaning, double initial, Range slider);
Parameter speed(Id id, Text label, Text meaning, double initial, double sliderMax);
Parameter acceleration(Id id, Text label, Text meaning, double initial);
Parameter angle(double initial, Range slider);
Parameter duration(double initial);

/// `speed` and `angle` for a launch velocity.
Settings aimByAngle(Vec2 velocity);

} // namespace kinetape::common
