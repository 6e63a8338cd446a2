// The lessons that were last opened or saved.
#pragma once

#include <QDir>

namespace kinetape {

/// The latest first.
QStringList recentLessons();
void rememberLesson(const QString& path);
/// Where the dialogs for opening and saving start.
QDir lessonFolder();

} // namespace kinetape
