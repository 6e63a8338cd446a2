// A game's sliders. Each is limited to the range in which the game can still be played.
#pragma once

#include "core/runs/parameter.h"

namespace kinetape {

inline constexpr NumberKey serveSpeedKey{"speed"};
inline constexpr NumberKey gainKey{"gain"};
inline constexpr NumberKey speedCapKey{"max_speed"};
inline constexpr NumberKey paddleSpeedKey{"paddle_speed"};
inline constexpr NumberKey paddleLengthKey{"paddle"};
inline constexpr NumberKey steeringKey{"steer"};
inline constexpr NumberKey computerSpeedKey{"computer"};
inline constexpr NumberKey gravityKey{"gravity"};
inline constexpr NumberKey restitutionKey{"restitution"};
inline constexpr NumberKey lineSpeedKey{"line"};
inline constexpr NumberKey takeOffKey{"v0"};

inline Parameter gameSlider(Id id, Text label, Text meaning, const char* unit, double initial, Range range, double step)
{
    return {id, label, meaning, unit, initial, {range, step}, range};
}

} // namespace kinetape
