// Reads the number formats of an .xlsx workbook, which show whether a number is a time or has a unit.
#pragma once

#include "core/sheets/archive.h"
#include "core/sheets/sparse_sheet.h"

namespace kinetape {

struct CellStyle {
    TimeStyle time = TimeStyle::None;
    std::string unit; // shown after the number, as by the format 0.0" cm"
};

/// Indexed by a cell's style number. Null for a style with no known number format.
using CellStyles = std::vector<std::shared_ptr<const CellStyle>>;

CellStyles stylesIn(Archive& archive);

} // namespace kinetape
