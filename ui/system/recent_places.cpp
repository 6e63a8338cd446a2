#include "ui/system/recent_places.h"

#include "ui/system/paths.h"
#include "ui/system/settings.h"

namespace kinetape {

constexpr auto exportFolderKey = "export/folder";
constexpr auto recentKey = "lessons/recent";

QStringList recentLessons()
{
    return readSetting(recentKey).toStringList();
}

void rememberLesson(const QString& path)
{
    QStringList paths = QStringList(path) + recentLessons();
    paths.removeDuplicates();
    writeSetting(recentKey, paths.mid(0, 8));
}

QString lessonFolder()
{
    return recentLessons().isEmpty() ? exportFolder() : folderOf(recentLessons().front());
}

QString exportFolder()
{
    const QString last = readSetting(exportFolderKey).toString();
    return isFolder(last) ? last : documentsFolder();
}

void rememberExportFolderOf(const QString& file)
{
    writeSetting(exportFolderKey, folderOf(file));
}

} // namespace kinetape
