#include "core/tables/summary_rows.h"

#include "core/sheets/sheet.h"
#include "core/tables/heading.h"

namespace kinetape {
namespace {

/// To the right of the numbers, "max" is a remark on them, and "Mean" with a number after it is a result at the side.
bool hasSummaryLabel(std::span<const Cell> row, bool isNearTheTop)
{
    const auto firstNumber = std::ranges::find_if(row, &Cell::isNumber);
    for (auto cell = row.begin(); cell != row.end(); ++cell) {
        if (!cell->isWord() || cell->text.size() > 30)
            continue;
        const Heading label = Heading::read(textOfCell(cell->text));
        const bool isMark = cell->text == "Σ" || cell->text == "∑";
        if ((!isMark && !label.is(Qualifier::Summary)) || (isNearTheTop && !label.is(Qualifier::Derived)))
            continue;
        const bool isPlain = isMark
                          || (label.holds == ColumnKind::Unknown
                              && label.qualifiers.testAnyFlags(Qualifier::Mean | Qualifier::Total));
        if (cell < firstNumber
            || (isPlain && std::none_of(cell, row.end(), std::mem_fn(&Cell::isNumber))
                && std::ranges::count_if(row, &Cell::isWord) == 1 && !textOfCell(cell->text).contains(u' ')))
            return true;
    }
    return false;
}

} // namespace

bool SummaryRows::holdsTheSums(std::span<const Cell> row) const
{
    int sums = 0;
    for (std::size_t column = 0; column < std::min(row.size(), m_sums.size()); ++column) {
        if (!row[column].isNumber() || (m_sums[column] == 0 && row[column].value == 0))
            continue;
        // The sum may have been made before the numbers were rounded.
        if (std::abs(row[column].value - m_sums[column]) > 0.01 * std::abs(m_sums[column]))
            return false;
        ++sums;
    }
    return sums >= 2;
}

bool SummaryRows::isSummary(std::span<const Cell> row)
{
    // A label that is on row after row is somebody's name, such as Max.
    const auto word = std::ranges::find_if(row, &Cell::isWord);
    const std::string_view label = word == row.end() ? "" : word->text;
    if ((!label.empty() && label != m_lastLabel && hasSummaryLabel(row, m_rows < 2))
        || (m_rows >= 5 && holdsTheSums(row)))
        return true;
    m_sums.resize(std::max(m_sums.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column)
        m_sums[column] += row[column].isNumber() ? row[column].value : 0;
    m_lastLabel = label;
    ++m_rows;
    return false;
}

} // namespace kinetape
