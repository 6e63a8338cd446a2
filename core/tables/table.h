// A table of numbers, as it was found in a file or on the clipboard.
#pragma once

#include "core/sheets/sheet.h"
#include "core/tables/column.h"

namespace kinetape {

/// What a row of a sheet is, whichever columns are chosen.
struct RowRole {
    enum Kind : std::uint8_t { Heading, Empty, Note, Summary, ExtraCells, Numbers, FirstOfRun };

    Kind kind : 3;
    std::uint8_t table : 5; // the index of its table in the sheet
};

struct Table {
    static constexpr std::size_t maxPerSheet = 32;

    bool holdsNumbersIn(std::size_t row) const
    {
        const RowRole role = (*roles)[row];
        return role.table == place && (role.kind == RowRole::Numbers || role.kind == RowRole::FirstOfRun);
    }

    QString name;
    std::shared_ptr<const Sheet> sheet;                // kept only for display
    std::shared_ptr<const std::vector<RowRole>> roles; // of every row of the sheet
    std::uint8_t place = 0;
    std::size_t firstRow = 0; // of numbers
    std::size_t endRow = 0;
    std::size_t numberRows = 0;

    std::deque<Column> columns;
    std::vector<Heading> titleUnits;     // the units stated in titles and notes
    std::vector<StatedUnit> columnUnits; // the first few units of its times, positions and velocities
    MarkEvidence marks;
    bool expectsPoints = false; // decimal points are expected, as in a workbook or a comma-separated file
    bool isTransposed = false;
    bool mayBeTransposed = false;     // both layouts make sense, and the user has chosen neither
    bool mayHaveSplitNumbers = false; // numbers may have been split at their decimal commas
};

} // namespace kinetape
