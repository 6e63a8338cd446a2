// The list of models, in the order of their tabs.
#pragma once

#include "core/runs/model.h"

namespace kinetape {

const std::vector<Model>& catalogue();
/// Models of apparatus with forces. Neither the window nor the commands offer them yet.
const std::vector<Model>& forceModels();

/// The one that the window opens on.
const Model& startingModel();

/// Throws a `Refusal` that lists the ids.
const Model& modelNamed(const QString& id);

} // namespace kinetape
