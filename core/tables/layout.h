// Whether a sheet has its quantities in columns, as is usual, or in rows.
#pragma once

#include "core/sheets/sheet.h"
#include "core/tables/choices.h"

namespace kinetape {

struct LayoutGuess {
    explicit LayoutGuess(const Sheet& sheet);

    std::optional<Layout> layout = Layout::Columns; // none if it makes sense either way
    std::size_t firstRow = 0;                       // where the table starts if its layout is rows
};

} // namespace kinetape
