// Lists of a table's columns, and finding one by its name.
#pragma once

#include "core/tables/choices.h"
#include "core/tables/table.h"

namespace kinetape {

/// In the order of the table.
using Columns = std::vector<const Column*>;

Columns columnsWhere(const Table& table, const auto& isWanted)
{
    Columns found;
    for (const Column& column : table.columns) {
        if (column.hasNumbers() && isWanted(column))
            found.push_back(&column);
    }
    return found;
}

/// Keeps only the preferred columns, unless there are none.
void prefer(Columns& columns, const auto& isPreferred)
{
    if (std::ranges::any_of(columns, [&](const Column* column) { return isPreferred(*column); }))
        std::erase_if(columns, [&](const Column* column) { return !isPreferred(*column); });
}

/// For a message: each by its number and its name.
QString listedColumns(const Columns& columns);
QString listedColumns(const Table& table);

/// By its name, with or without its unit, or by its place counted from 1. Throws a `WrongChoice` that lists them.
const Column& columnNamed(const Table& table, const QString& name);

} // namespace kinetape
