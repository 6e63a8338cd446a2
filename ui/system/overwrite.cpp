#include "ui/system/overwrite.h"

#include "ui/system/file_system.h"

#include <QDir>
#include <QTemporaryFile>

namespace kinetape {
namespace {

/// Copies the bytes from `first` up to `end` to the same place in another file.
void copyBytes(QFile& from, QFile& to, qint64 first, qint64 end, const QString& name)
{
    constexpr qint64 blockSize = 1 << 20;
    for (qint64 place = first; place < end; place += blockSize) {
        const qint64 size = std::min(blockSize, end - place);
        const QByteArray block = from.seek(place) ? from.read(size) : QByteArray();
        if (block.size() != size)
            throw writeFailure(name, from);
        if (!to.seek(place))
            throw writeFailure(name, to);
        sinkInto(to, name)({block.begin(), block.end()});
    }
}

void requireOnDisk(QFile& file)
{
    if (!syncToDisk(file))
        throw writeFailure(file.fileName(), qt_error_string());
}

void endAt(QFile& file, qint64 size)
{
    if (!file.resize(size))
        throw writeFailure(file.fileName(), file);
    requireOnDisk(file);
}

/// The file grows first, so that a full disk is met before any of the old bytes has changed.
void takeContent(QFile& file, QFile& content)
{
    const qint64 shared = std::min(file.size(), content.size());
    try {
        copyBytes(content, file, shared, content.size(), file.fileName());
        requireOnDisk(file);
    } catch (const FileFailure&) {
        if (content.size() > shared)
            file.resize(shared);
        throw;
    }
    copyBytes(content, file, 0, shared, file.fileName());
    endAt(file, content.size());
}

} // namespace

void overwriteInPlace(const QString& path, const Writer& writer)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        throw writeFailure(path, file);
    QTemporaryFile fresh;
    QTemporaryFile old(QDir::temp().filePath("kinetape-XXXXXX.old"));
    for (QTemporaryFile* temporary : {&fresh, &old}) {
        if (!temporary->open())
            throw writeFailure(QDir::tempPath(), *temporary);
    }
    writer(sinkInto(fresh, path));
    copyBytes(file, old, 0, file.size(), path);
    const QString spare = old.fileName(); // once it has a name, the copy outlasts a crash

    try {
        takeContent(file, fresh);
    } catch (const FileFailure& failure) {
        try {
            takeContent(file, old);
        } catch (const FileFailure&) {
            old.setAutoRemove(false);
            throw FileFailure({QT_TRANSLATE_NOOP("Core", "%1 What it held before is now in “%2”."),
                               {failure.message().translated(), QDir::toNativeSeparators(spare)}});
        }
        throw;
    }
}

} // namespace kinetape
