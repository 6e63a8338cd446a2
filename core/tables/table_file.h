// The tables of a file, and the choice among them.
#pragma once

#include "core/motion/checkpoint.h"
#include "core/tables/choices.h"
#include "core/tables/table.h"

#include <QIODevice>

namespace kinetape {

/// Returns at least one table for each sheet. Only the layout and the rate of `choices` are used.
/// Throws a `Refusal` that names the cause and what to do.
std::vector<Table> readTables(QIODevice& source, const Choices& choices, const Checkpoint& checkpoint = {});

/// The tables that `sheet` names, or else those with measurements. Throws a `AmbiguousTable` if that is ambiguous.
std::vector<const Table*> chosenTables(const std::vector<Table>& tables, const QString& sheet);

} // namespace kinetape
