// The files that nothing may be written over, because they cannot be made again. Each check throws a `Refusal`.
#pragma once

#include "core/lessons/lesson.h"

namespace kinetape {

/// Refuses a table that any of the lesson's measurements were imported from.
void protectImportedTables(const Lesson& lesson, const QString& path);
/// Refuses any saved lesson, even one that has lost its ending.
void protectLessons(const QString& path);
/// Both of those, as every export from the window needs.
void protectOriginals(const Lesson& lesson, const QString& path);

} // namespace kinetape
