// Which columns of a table are times and positions, and which time goes with which position.
#pragma once

#include "core/tables/choices.h"
#include "core/tables/table.h"

namespace kinetape {

struct ColumnPair {
    const Column* time = nullptr;     // null with a rate
    const Column* position = nullptr; // or velocity
};

/// By its name, with or without its unit, or by its place counted from 1. Throws a `WrongChoice` that lists them.
const Column& columnNamed(const Table& table, const QString& name);

/// Throws a `Doubt` where that would be a guess.
std::vector<ColumnPair> pairColumns(const Table& table, const Choices& choices);

} // namespace kinetape
