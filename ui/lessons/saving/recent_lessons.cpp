#include "ui/lessons/saving/recent_lessons.h"

#include "ui/export/export_folder.h"

#include <QSettings>

namespace kinetape {

constexpr auto recentKey = "lessons/recent";

QStringList recentLessons()
{
    return QSettings().value(recentKey).toStringList();
}

void rememberLesson(const QString& path)
{
    QStringList paths = QStringList(path) + recentLessons();
    paths.removeDuplicates();
    QSettings().setValue(recentKey, paths.mid(0, 8));
}

QDir lessonFolder()
{
    return recentLessons().isEmpty() ? exportFolder() : QFileInfo(recentLessons().front()).dir();
}

} // namespace kinetape
