// A journey's stages as text, such as "4:2,6:0,3@-1.5", and their limits.
#pragma once

#include "core/motion/setup.h"

#include <QString>

namespace kinetape {

inline constexpr std::size_t mostLegs = 50;

/// Each throws a `Refusal` that names the stage and what is allowed.
Legs readLegs(const QString& text);
void checkLegs(const Legs& legs);

QString legsAsTyped(const Legs& legs);

} // namespace kinetape
