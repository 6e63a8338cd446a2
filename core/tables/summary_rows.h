// Recognises rows of totals and means below the measurements.
#pragma once

#include "core/sheets/cell.h"

#include <span>
#include <vector>

namespace kinetape {

class SummaryRows {
public:
    /// By its label, or because its numbers are the sums of those above. Any other row is added to the sums.
    bool isSummary(std::span<const Cell> row);
    void startRun()
    {
        m_sums.clear();
        m_rows = 0;
    }

private:
    bool holdsTheSums(std::span<const Cell> row) const;

    std::vector<double> m_sums;
    std::string_view m_lastLabel;
    std::size_t m_rows = 0;
};

} // namespace kinetape
