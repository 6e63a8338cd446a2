// Makes the columns' headings out of the rows of words above a table.
#pragma once

#include "core/tables/word_rows.h"

namespace kinetape {

struct ColumnTitle {
    Heading heading;
    QString name;               // as in the row of names
    QString group;              // what stands above that, such as "Mass A" over "x" and "y"
    QString fullName;           // with the header cells above and below it, except a row of units
    bool hasUnitBeside = false; // in the next cell of each row
};

/// A cell beside the table, if it says something like "all distances in cm".
QString remarkIn(const QString& cell);

struct Header {
    /// A row above the names may group them, and rows below may add to them
    /// or give their units. Other rows are titles.
    Header(WordRows rows, std::span<const Cell> firstRow);

    std::vector<ColumnTitle> columns;
    QStringList names; // the row of column names; empty if there is none
    QStringList titles;
};

} // namespace kinetape
