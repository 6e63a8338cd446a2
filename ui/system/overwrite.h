// Gives new content to a file that cannot be replaced by another, such as a classmate's or one in a read-only folder.
#pragma once

#include "ui/system/output.h"

namespace kinetape {

/// The file is not touched until all of the new content and a copy of the old are in the temporary folder.
/// If writing then fails, the old content is put back.
void overwriteInPlace(const QString& path, const Writer& writer);

} // namespace kinetape
