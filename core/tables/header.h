// Makes the columns' headings out of the rows of words above a table.
#pragma once

#include "core/sheets/cell.h"
#include "core/tables/heading.h"

#include <deque>
#include <span>

namespace kinetape {

struct WordRow {
    explicit WordRow(std::span<const Cell> row);

    qsizetype filled() const { return cells.size() - cells.count(QString()); }
    /// How many of its cells name a time, a position or a velocity.
    std::ptrdiff_t motionNames() const;
    /// How many name any quantity, or have a unit.
    std::ptrdiff_t knownNames() const;

    QStringList cells;
    bool hasNumbers = false; // other than those that number trials: 1, 2, 3
};

struct ColumnTitle {
    Heading heading;
    QString name;               // as in the row of names
    QString group;              // what stands above that, such as "Mass A" over "x" and "y"
    QString fullName;           // with all that stands above and below it, but a row of units
    bool hasUnitBeside = false; // in the next cell of each row
};

struct Header {
    /// The row of names is the one that is best understood. A row above may group them, and rows below may add to them
    /// or give their units. Other rows are titles.
    Header(std::deque<WordRow> rows, std::span<const Cell> firstRow);

    std::vector<ColumnTitle> columns;
    QStringList names; // the row of them; empty if there is none
    QStringList titles;
};

} // namespace kinetape
