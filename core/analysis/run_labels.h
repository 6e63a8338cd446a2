// Names for runs that are shown together, made from what differs between them.
#pragma once

#include "core/models/model.h"

namespace kinetape {

/// Such as "Angle 30°". A run among those of other models starts with its model's name.
QString labelAmong(const Run& run, const std::vector<const Run*>& all);

} // namespace kinetape
