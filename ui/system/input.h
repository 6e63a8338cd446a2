// Opens users' files for reading. Each function throws a `Refusal` that names the cause.
#pragma once

#include "core/tables/table_file.h"

#include <QFile>

namespace kinetape {

/// For the filters of file dialogs. What a file holds counts for more than its name.
inline constexpr auto tablePatterns = "*.csv *.txt *.tsv *.dat *.xlsx *.ods *.trk *.trz *.cmbl";

void openForReading(QFile& file);
std::vector<Table> openTables(const QString& path, const Choices& choices, const Checkpoint& checkpoint = {});

} // namespace kinetape
