// Fills a sheet from a workbook, which names only the cells that hold something.
#pragma once

#include "core/sheets/sheet.h"

namespace kinetape {

/// How a workbook shows a time, which it stores as a number of days.
enum class TimeStyle : std::uint8_t { None, HoursAndMinutes, Clock, Date, DateAndClock };

/// As the cell would be saved in a text file. Days are counted from the last day but one of 1899.
std::string timeAsText(double days, TimeStyle style);

class SparseSheets {
public:
    /// The sheets may grow a little larger than the documents that they come from.
    explicit SparseSheets(std::size_t documentBytes) : m_room(documentBytes + (1 << 21)) {}

    void startSheet(const QString& name);
    /// Cells are counted from 0, and must come in order.
    void put(std::size_t row, std::size_t column, std::string_view text);
    std::vector<Sheet> finish();

private:
    void endSheet();

    std::vector<Sheet> m_sheets;
    std::size_t m_room; // that is left for the last sheet and those to come
    std::size_t m_nextColumn = 0;
};

} // namespace kinetape
