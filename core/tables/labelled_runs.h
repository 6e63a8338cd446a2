// Splits a table into runs by a column of labels, such as "Trial" or "Cart".
#pragma once

#include "core/tables/track.h"

namespace kinetape {

/// Consecutive runs stay in one track. Runs whose rows are interleaved each get their own.
std::vector<Track> splitByLabel(std::vector<Track> tracks, const Table& table);

} // namespace kinetape
