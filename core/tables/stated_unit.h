// Finds the unit among the tokens of a heading.
#pragma once

#include "core/tables/heading.h"

#include <functional>

namespace kinetape {

/// Parts of one text, in their order.
using Tokens = QList<QStringView>;

/// Removes the unit, its intro and all brackets from `tokens`. `meaningOf` says what some words are likely to name.
StatedUnit takeUnit(Tokens& tokens, const std::function<ColumnKind(const Tokens&)>& meaningOf);

} // namespace kinetape
