// The tables of a file, and the choice among them.
#pragma once

#include "core/motion/checkpoint.h"
#include "core/tables/choices.h"
#include "core/tables/table.h"

#include <QIODevice>

namespace kinetape {

/// At least one for each sheet. Of the choices, only the layout counts here, and whether there is a rate.
/// Throws a `Refusal` that names the cause and what to do.
std::vector<Table> readTables(QIODevice& source, const Choices& choices, const Checkpoint& checkpoint = {});

/// Those that `sheet` names, or else what is plainly the measurements. Throws a `Doubt` if that is not plain.
std::vector<const Table*> chosenTables(const std::vector<Table>& tables, const QString& sheet);

} // namespace kinetape
