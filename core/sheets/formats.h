// The kinds of file that hold measurements. Each becomes sheets, or throws a `Refusal` that names the cause.
#pragma once

#include "core/sheets/archive.h"
#include "core/sheets/sheet.h"

#include <QIODevice>

namespace kinetape {

/// Detects the format from the contents. With `isList`, a line such as "1,5" is one number rather than two.
std::vector<Sheet> readSheets(QIODevice& source, bool isList, const Checkpoint& checkpoint = {});

std::vector<Sheet> readXlsx(Archive& archive);
std::vector<Sheet> readOds(Archive& archive);

/// Reads a project's XML into a handler.
using XmlReader = std::function<void(XmlHandler&)>;

Sheet readTrackerProject(const XmlReader& read, std::size_t bytes);
Sheet readLoggerProProject(const XmlReader& read, std::size_t bytes);

} // namespace kinetape
