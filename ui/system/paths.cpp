#include "ui/system/paths.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

#include <filesystem>

namespace kinetape {

QString fileNameOf(const QString& path)
{
    return QFileInfo(path).fileName();
}

QString baseNameOf(const QString& path)
{
    return QFileInfo(path).completeBaseName();
}

QString endingOf(const QString& path)
{
    return QFileInfo(path).suffix();
}

QString folderOf(const QString& path)
{
    return QFileInfo(path).absolutePath();
}

QString absolutePath(const QString& path, const QString& folder)
{
    return QFileInfo(QDir(folder), QDir::fromNativeSeparators(path)).absoluteFilePath();
}

QString nativePath(const QString& path)
{
    return QDir::toNativeSeparators(path);
}

QString withEnding(const QString& path, const QString& ending)
{
    static const QRegularExpression hasEnding(R"(\.[A-Za-z]+$)");
    return path.contains(hasEnding) ? path : path + u'.' + ending;
}

QString fileNameFrom(const QString& title)
{
    return QString(title).replace(QRegularExpression(R"([\\/:*?"<>|.])"), " ").simplified().left(80);
}

bool pathExists(const QString& path)
{
    return QFileInfo::exists(path);
}

bool isFile(const QString& path)
{
    return QFileInfo(path).isFile();
}

bool isFolder(const QString& path)
{
    return QFileInfo(path).isDir();
}

bool isSameFile(const QString& path, const QString& other)
{
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(path).filesystemFilePath(), QFileInfo(other).filesystemFilePath(),
                                       missing);
}

QString freeNameBeside(const QString& path, const QString& ending)
{
    for (int number = 2;; ++number) {
        QString beside =
            absolutePath(baseNameOf(path) + u' ' + QString::number(number) + u'.' + ending, folderOf(path));
        if (!pathExists(beside))
            return beside;
    }
}

QString documentsFolder()
{
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return isFolder(documents) ? documents : QDir::homePath();
}

} // namespace kinetape
