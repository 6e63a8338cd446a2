// The parameters of drag, and the air that they describe.
#pragma once

#include "core/models/parameter.h"

namespace kinetape::air_resistance {

std::vector<Parameter> parameters();

/// None where there is no drag at all.
std::optional<Air> airOf(const Settings& settings);

} // namespace kinetape::air_resistance
