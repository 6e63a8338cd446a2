// A run's equations of motion with its numbers in them.
#pragma once

#include "core/models/model.h"
#include "ui/look/theme.h"

namespace kinetape {

/// Rich text: one line each, in the colour of its axis, under the model's captions.
QString equationsOf(const Run& run, std::span<const EquationsFrom> parts, const Theme& theme);

/// All of a model's parts, unless there are more than two: then only the one in force at `time`.
std::span<const EquationsFrom> partsShownAt(std::span<const EquationsFrom> parts, double time);

} // namespace kinetape
