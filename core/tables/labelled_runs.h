// Runs that a column tells apart, as "Trial" or "Cart" does.
#pragma once

#include "core/tables/track.h"

namespace kinetape {

/// Runs that follow one another stay in their track. Those that take turns from row to row each get their own.
std::vector<Track> partedByLabel(std::vector<Track> tracks, const Table& table);

} // namespace kinetape
