#include "core/text/resources.h"

#include <QDir>
#include <QFile>

namespace kinetape {

QByteArray readResource(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList resourcesIn(const QString& folder)
{
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name))
        paths += file.filePath();
    return paths;
}

} // namespace kinetape
