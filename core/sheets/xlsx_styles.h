// What the formats of an .xlsx workbook's cells say of their numbers.
#pragma once

#include "core/sheets/archive.h"
#include "core/sheets/sparse_sheet.h"

namespace kinetape {

struct CellStyle {
    TimeStyle time = TimeStyle::None;
    std::string unit; // that is shown after the number, as by the format 0.0" cm"
};

/// By the number of a cell's style. Null for one that says nothing.
using CellStyles = std::vector<std::shared_ptr<const CellStyle>>;

CellStyles stylesIn(Archive& archive);

} // namespace kinetape
