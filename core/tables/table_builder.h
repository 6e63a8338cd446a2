// A table while its rows are being read.
#pragma once

#include "core/tables/table.h"

namespace kinetape {

/// Adds the unit unless the list already has it.
void addUnit(const Heading& unit, std::vector<Heading>& units);
void addUnitsOf(const QString& title, std::vector<Heading>& units);

Refusal tooManyCells();

struct TableBuilder {
    /// Whether the rows under another header, whose titles give these units, continue this table.
    bool continuesUnder(const Header& other, const std::vector<Heading>& units) const;
    /// Each new column takes one from `columnsLeft`.
    void add(std::size_t row, std::span<const Cell> cells, std::size_t& columnsLeft);
    Table finish(const std::shared_ptr<const Sheet>& sheet);

    Table table;
    Header header;
    bool hasShortHeader = false; // its heading has fewer cells than its first row
};

} // namespace kinetape
