#include "ui/export/export_folder.h"

#include <QSettings>
#include <QStandardPaths>

namespace kinetape {

constexpr auto exportFolderKey = "export/folder";

QDir exportFolder()
{
    for (const QString& folder : {QSettings().value(exportFolderKey).toString(),
                                  QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir())
            return {folder};
    }
    return QDir::home();
}

void rememberExportFolderOf(const QString& file)
{
    QSettings().setValue(exportFolderKey, QFileInfo(file).absolutePath());
}

} // namespace kinetape
