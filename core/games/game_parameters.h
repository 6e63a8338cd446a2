// A game's sliders. Each is limited to the range in which the game can still be played.
#pragma once

#include "core/models/parameter.h"

namespace kinetape {

inline Parameter gameSlider(Id id, Text label, Text meaning, const char* unit, double initial, Range range, double step)
{
    return {id, label, meaning, unit, initial, {range, step}, range};
}

} // namespace kinetape
