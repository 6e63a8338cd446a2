// A table in plain text, whose cells are separated by commas, semicolons, tabs, bars or spaces.
#pragma once

#include "core/motion/checkpoint.h"
#include "core/sheets/sheet.h"

namespace kinetape {

/// With `isList`, a line such as "1,5" is one number rather than two.
Sheet sheetOfText(std::string_view text, bool isList, const Checkpoint& checkpoint);

} // namespace kinetape
