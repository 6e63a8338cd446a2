// Classifies every row of a sheet as heading, numbers, note or total.
#pragma once

#include "core/motion/checkpoint.h"
#include "core/tables/table.h"

namespace kinetape {

/// Rows under headings that mean the same are one table.
/// `columnsLeft` is how many more the file may have, since each takes memory.
std::vector<Table> tablesIn(const std::shared_ptr<const Sheet>& sheet, std::size_t& columnsLeft,
                            const Checkpoint& checkpoint);

} // namespace kinetape
