// Where exports go unless the user says otherwise: the folder of the last one.
#pragma once

#include <QDir>

namespace kinetape {

QDir exportFolder();
void rememberExportFolderOf(const QString& file);

} // namespace kinetape
