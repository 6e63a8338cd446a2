// The lessons that were last opened or saved.
#pragma once

#include <QStringList>

namespace kinetape {

/// The latest first.
QStringList recentLessons();
void rememberLesson(const QString& path);
/// Where the dialogs for opening and saving start.
QString lessonFolder();

} // namespace kinetape
