// The words that stand for enumerations in lesson files. They are part of the format, so they never change.
#pragma once

#include "core/lessons/lesson.h"

namespace kinetape::lesson_words {

/// In the order of `Option`.
inline QStringList options()
{
    return {"velocity_arrow",
            "acceleration_arrow",
            "components",
            "path",
            "all_passes",
            "position_chart",
            "acceleration_chart",
            "speed",
            "displacement",
            "distance",
            "hide_answers",
            "energy_chart",
            "tangent",
            "chord",
            "area",
            "ruler",
            "twin",
            "vacuum_path",
            "straight_fit"};
}

inline QStringList axes()
{
    return {"x", "y"};
}
/// For a tape, in place of an axis.
inline constexpr auto followsTheMotion = "auto";

inline QStringList sketchable()
{
    return {"x", "y", "vx", "vy", "ax", "ay"};
}

/// In the order of `chartedMeasures`.
inline QStringList charts()
{
    return {"position", "velocity", "acceleration", "energy"};
}

} // namespace kinetape::lesson_words
