// The lessons that were last opened or saved, and the folders where the file dialogs start.
#pragma once

#include <QStringList>

namespace kinetape {

/// The latest first.
QStringList recentLessons();
void rememberLesson(const QString& path);
/// Where the dialogs for opening and saving start.
QString lessonFolder();
/// The folder of the last export.
QString exportFolder();
void rememberExportFolderOf(const QString& file);

} // namespace kinetape
