// Opens users' files for reading. Each function throws a `Refusal` that names the cause.
#pragma once

#include "core/tables/table.h"

#include <QFile>

namespace kinetape {

void openForReading(QFile& file);
Table openTable(const QString& path, bool isList, const Checkpoint& checkpoint = {});

} // namespace kinetape
