// The rows of words above a table, and which of them has the names of its columns.
#pragma once

#include "core/sheets/cell.h"
#include "core/tables/heading.h"

#include <deque>
#include <span>

namespace kinetape {

struct WordRow {
    explicit WordRow(std::span<const Cell> row);

    qsizetype filled() const { return cells.size() - cells.count(QString()); }
    QString asTitle() const;
    /// How many of its cells name a time, a position or a velocity.
    std::ptrdiff_t motionNames() const;
    /// How many name any quantity or result, or have a unit.
    std::ptrdiff_t knownNames() const;

    QStringList cells;
    bool hasNumbers = false; // other than those that number trials: 1, 2, 3
};

using WordRows = std::deque<WordRow>;

/// Such as "s, m, m/s", in which a unit that is not known may stand among those that are.
bool isUnitRow(const WordRow& row);
/// One cell at the left is a title, unless there is only one column.
bool isTitle(const WordRow& row, std::ptrdiff_t numericColumns);
/// The index of the row with the most recognised names and units.
std::optional<std::size_t> rowOfNames(const WordRows& rows, std::ptrdiff_t numericColumns);

} // namespace kinetape
