// Parameters, results and captions that several models declare alike.
#pragma once

#include "core/models/model.h"

namespace kinetape::common {

Parameter position(Id id, Text label, Text meaning, double initial, Range slider);
Parameter size(Id id, Text label, Text meaning, double initial);
Parameter velocity(Id id, Text label, Text meaning, double initial, Range slider);
Parameter speed(Id id, Text label, Text meaning, double initial, double sliderMax);
Parameter acceleration(Id id, Text label, Text meaning, double initial);
Parameter angle(double initial, Range slider);
Parameter duration(double initial);

Result impacts(const Run& run);
Result distance(const Run& run);
Result finalSpeed(const Run& run);

/// The equations from the start, captioned if an impact cuts them short.
std::vector<EquationsFrom> openingEquations(const Run& run);

/// `speed` and `angle` for a launch velocity.
Settings aimByAngle(Vec2 velocity);

} // namespace kinetape::common
