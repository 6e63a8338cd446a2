// A run's equations of motion with its numbers in them.
#pragma once

#include "core/models/run.h"
#include "ui/look/theme.h"

namespace kinetape {

/// Rich text: one line each, in the colour of its axis, under the model's captions.
QString equationsOf(const Run& run, const Theme& theme);

} // namespace kinetape
