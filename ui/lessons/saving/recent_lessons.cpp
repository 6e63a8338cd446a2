#include "ui/lessons/saving/recent_lessons.h"

#include "ui/export/export_folder.h"
#include "ui/system/paths.h"
#include "ui/system/settings.h"

namespace kinetape {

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

} // namespace kinetape
