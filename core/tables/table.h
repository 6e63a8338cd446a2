// A table of numbers, as it was found in a file or on the clipboard.
#pragma once

#include "core/sheets/sheet.h"
#include "core/tables/column.h"

namespace kinetape {

/// What a row of a sheet is, whichever columns are chosen.
struct RowRole {
    enum Kind : std::uint8_t { Heading, Empty, Note, Summary, ExtraCells, Numbers, FirstOfRun };

    Kind kind : 3;
    std::uint8_t table : 5; // its place among those of the sheet
};

struct Table {
    static constexpr std::size_t mostInASheet = 32;

    bool holdsNumbersIn(std::size_t row) const
    {
        const RowRole role = (*roles)[row];
        return role.table == place && (role.kind == RowRole::Numbers || role.kind == RowRole::FirstOfRun);
    }

    QString name;
    std::shared_ptr<const Sheet> sheet;                // only to be shown
    std::shared_ptr<const std::vector<RowRole>> roles; // of every row of the sheet
    std::uint8_t place = 0;
    std::size_t firstRow = 0; // of numbers
    std::size_t endRow = 0;
    std::size_t numberRows = 0;

    std::deque<Column> columns;
    std::vector<Heading> titleUnits;     // that titles and notes give
    std::vector<StatedUnit> columnUnits; // a few of those that its times, positions and velocities have
    MarkEvidence marks;
    bool expectsPoints = false; // for decimal marks, as in a workbook and wherever commas part the cells
    bool isTransposed = false;
    bool mayBeTransposed = false;     // it makes sense either way, and nobody has said which
    bool mayHaveSplitNumbers = false; // at their decimal commas
};

} // namespace kinetape
