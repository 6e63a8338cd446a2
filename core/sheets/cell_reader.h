// Goes through the rows of a sheet as cells.
#pragma once

#include "core/sheets/cell.h"
#include "core/sheets/sheet.h"

#include <algorithm>

namespace kinetape {

class CellReader {
public:
    explicit CellReader(const Sheet& sheet) : m_reader(sheet) {}

    bool next()
    {
        cells.clear();
        const bool isThere = m_reader.next(m_texts);
        for (const std::string_view text : m_texts)
            cells.emplace_back(text);
        return isThere;
    }

    std::vector<Cell> nextRowOfNumbers() const
    {
        CellReader ahead = *this;
        while (ahead.next() && std::ranges::none_of(ahead.cells, &Cell::isNumber)) {
        }
        return ahead.cells;
    }

    std::vector<Cell> cells;

private:
    Sheet::Reader m_reader;
    std::vector<std::string_view> m_texts;
};

} // namespace kinetape
