// Opens users' files for reading. Each function throws a `Refusal` that names the cause.
#pragma once

#include "core/tables/table_file.h"

#include <QFile>

namespace kinetape {

void openForReading(QFile& file);
std::vector<Table> openTables(const QString& path, const Choices& choices, const Checkpoint& checkpoint = {});

} // namespace kinetape
