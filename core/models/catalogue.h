// The list of models, in the order of their tabs.
#pragma once

#include "core/models/model.h"

namespace kinetape {

const std::vector<Model>& catalogue();

/// The one that the window opens on.
const Model& startingModel();

/// Throws a `Refusal` that lists the ids.
const Model& modelNamed(const QString& id);

} // namespace kinetape
