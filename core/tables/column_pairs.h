// Which time goes with which position, among runs side by side and repeated trials.
#pragma once

#include "core/tables/columns.h"

namespace kinetape {

struct ColumnPair {
    const Column* time = nullptr;     // null if the times come from a timer's rate
    const Column* position = nullptr; // or velocity
};

/// Throws a `AmbiguousTable` where that would be a guess.
std::vector<ColumnPair> pairColumns(const Table& table, const Choices& choices);

} // namespace kinetape
