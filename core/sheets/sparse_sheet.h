// Fills a sheet from a workbook, which names only the cells that hold something.
#pragma once

#include "core/sheets/sheet.h"

namespace kinetape {

/// How a workbook shows a time, which it stores as a number of days.
enum class TimeStyle : std::uint8_t { None, HoursAndMinutes, Clock, Date, DateAndClock };

inline bool showsDate(TimeStyle style)
{
    return style == TimeStyle::Date || style == TimeStyle::DateAndClock;
}

/// Formats a time as it would be saved in a text file. Days are counted from 30 December 1899.
std::string timeAsText(double days, TimeStyle style);

class SparseSheets {
public:
    /// The sheets may grow a little larger than the documents that they come from.
    explicit SparseSheets(std::size_t documentBytes) : m_byteLimit(documentBytes + (1 << 21)) {}

    void startSheet(const QString& name);
    /// Cells are counted from 0, and must come in order.
    void put(std::size_t row, std::size_t column, std::string_view text);
    std::vector<Sheet> finish();

private:
    void endSheet();

    std::vector<Sheet> m_sheets;
    std::size_t m_byteLimit; // the bytes left for the current sheet and later ones
    std::size_t m_nextColumn = 0;
};

} // namespace kinetape
