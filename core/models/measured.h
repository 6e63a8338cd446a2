// A real experiment's points as a model with no tab, so that they get all that runs get.
#pragma once

#include "core/models/model.h"

namespace kinetape {

const Model& measuredModel();

/// Starts the clock at the first point. Throws a `Refusal` for points that make no run.
Settings settingsFor(Measurement measurement);

} // namespace kinetape
