// Which columns of a table are times and positions, and the runs that they hold.
#pragma once

#include "core/analysis/fit.h"
#include "core/tables/table.h"

namespace kinetape {

/// Columns are counted from 0. Whatever is left out is taken from the table.
struct ColumnChoice {
    std::optional<std::size_t> time;
    std::optional<double> rate; // of a timer, in place of a column of times
    std::optional<std::size_t> position;
};

struct ColumnPair {
    std::optional<std::size_t> time; // none with a rate
    std::size_t position = 0;
};

/// By its name, with or without its unit, or by its place counted from 1. Throws a `Refusal` that lists them.
std::size_t columnNamed(const Table& table, const QString& name);

/// Throws a `Refusal` where that would be a guess.
std::vector<ColumnPair> pairColumns(const Table& table, const ColumnChoice& choice);

/// How a column's numbers become seconds or metres.
struct Scaled {
    const Column* column = nullptr;
    double size = 1;
    double origin = 0; // in the column's own numbers
};

/// Uses the rows in which all that is asked for is present. A new run begins wherever the time goes back.
/// Without a column of times, its `size` is the time from one row to the next.
std::vector<Samples> runsIn(const Table& table, const Scaled& time, const Scaled& x, const Scaled& y = {});

} // namespace kinetape
