// What became of every row of a sheet: used, heading, or skipped for a reason.
#pragma once

#include "core/tables/table.h"

namespace kinetape {

enum class RowStatus : std::uint8_t {
    Used,
    Heading,
    Empty,
    Note,
    Summary,
    ExtraCells,
    OtherTable,
    OtherRun,
    Missing,
    NotANumber,
    OutOfOrder,
    ShortRun,
    OutsideTimeRange,
};

inline bool isSkipped(RowStatus status)
{
    return status != RowStatus::Used && status != RowStatus::Heading && status != RowStatus::Empty;
}

/// Such as "a total or a mean".
QString reasonFor(RowStatus status);

/// A row of numbers counts as belonging to another run until some run uses it.
RowStatus initialRowStatus(const Table& table, std::size_t row);

class RowReport {
public:
    explicit RowReport(const Table& table);

    /// A row that one run has used stays used.
    void note(std::size_t row, RowStatus status);
    RowStatus of(std::size_t row) const { return m_fates[row]; }

    struct Totals {
        std::size_t used = 0;
        std::size_t skipped = 0;
        QString counts;      // as a sentence
        QStringList reasons; // a sentence for each, with the first few of its rows
    };
    Totals totals() const;

private:
    std::vector<RowStatus> m_fates;
    bool m_isTransposed;
};

} // namespace kinetape
