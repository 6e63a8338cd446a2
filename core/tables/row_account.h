// What became of every row of a sheet: used, heading, or skipped for a reason.
#pragma once

#include "core/tables/table.h"

namespace kinetape {

enum class Fate : std::uint8_t {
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
    OutsideStretch,
};

inline bool isSkipped(Fate fate)
{
    return fate != Fate::Used && fate != Fate::Heading && fate != Fate::Empty;
}

/// Such as "a total or a mean".
QString reasonFor(Fate fate);

/// A row of numbers counts as belonging to another run until some run uses it.
Fate fateBeforeChoosing(const Table& table, std::size_t row);

class RowAccount {
public:
    explicit RowAccount(const Table& table);

    /// A row that one run has used stays used.
    void note(std::size_t row, Fate fate);
    Fate of(std::size_t row) const { return m_fates[row]; }

    struct Totals {
        std::size_t used = 0;
        std::size_t skipped = 0;
        QString counts;      // as a sentence
        QStringList reasons; // a sentence for each, with the first few of its rows
    };
    Totals totals() const;

private:
    std::vector<Fate> m_fates;
    bool m_isTransposed;
};

} // namespace kinetape
