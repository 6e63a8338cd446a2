// Guesses which columns are times and which are positions. Each function throws a `AmbiguousTable` if that is
// ambiguous.
#pragma once

#include "core/tables/columns.h"

namespace kinetape {

/// Leaves out those that were `chosen` as positions.
Columns guessTimes(const Table& table, const Columns& chosen);
/// Velocities stand in if there are no positions. Those that were `chosen` are always among them.
Columns guessPositions(const Table& table, const Columns& times, const Columns& chosen);

AmbiguousTable severalTimes(const Columns& times);

} // namespace kinetape
