#include "ui/system/output.h"

#include "core/text/message.h"
#include "ui/system/file_system.h"
#include "ui/system/overwrite.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace kinetape {
namespace {

constexpr auto writeMode = QIODevice::WriteOnly | QIODevice::Unbuffered;

void require(bool succeeded, const QFileDevice& file, const QString& name)
{
    if (!succeeded)
        throw writeFailure(name, file);
}

/// Qt has translations of the usual causes, but does not apply them itself.
QString translatedCause(const QString& systemError)
{
    return QCoreApplication::translate("QIODevice", systemError.toUtf8().constData());
}

/// Returns false, having written nothing, if no new file can take the place of the old one.
bool replaceFile(const QString& path, const Writer& writer)
{
    QSaveFile file(path);
    const bool isOpen = file.open(writeMode);
    if (QFileInfo::exists(path) && !(isOpen && prepareToReplace(file, path)))
        return false;
    require(isOpen, file, path);
    writer(sinkInto(file, path));
    if (!syncToDisk(file))
        throw writeFailure(path, qt_error_string());
    require(file.commit(), file, path);
    return true;
}

} // namespace

QString causeOf(const QFileDevice& file)
{
    return translatedCause(file.errorString());
}

FileFailure writeFailure(const QString& name, const QFileDevice& file)
{
    return writeFailure(name, file.errorString());
}

FileFailure writeFailure(const QString& name, const QString& systemError)
{
    return FileFailure({QT_TRANSLATE_NOOP("Core", "Cannot write “%1”: %2."),
                        {QDir::toNativeSeparators(name), translatedCause(systemError)}});
}

Sink sinkInto(QFileDevice& file, const QString& name)
{
    return [&file, name](std::string_view bytes) {
        // The write that fills a disk is only cut short. It takes one more to learn why.
        while (!bytes.empty()) {
            const qint64 written = file.write(bytes.data(), static_cast<qint64>(bytes.size()));
            require(written > 0 && file.flush(), file, name);
            bytes.remove_prefix(static_cast<std::size_t>(written));
        }
    };
}

void writeFile(const QString& path, const Writer& writer)
{
    QFile stream;
    if (const std::optional<int> descriptor = descriptorNamedBy(path)) {
        // Opening it again by its name would erase a file that the shell is appending to.
        require(stream.open(*descriptor, writeMode), stream, path);
        writer(sinkInto(stream, path));
    } else if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        // A device or a pipe has to be written to, where saving would put a file in its place.
        stream.setFileName(path);
        require(stream.open(writeMode), stream, path);
        writer(sinkInto(stream, path));
    } else if (!replaceFile(path, writer)) {
        overwriteInPlace(path, writer);
    }
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    writeFile(path, [&bytes](const Sink& sink) { sink({bytes.begin(), bytes.end()}); });
}

void writeStandardOutput(const Writer& writer)
{
    const QString name = translated(QT_TRANSLATE_NOOP("Core", "standard output"));
    QFile file;
    require(file.open(stdout, writeMode), file, name);
    writer(sinkInto(file, name));
}

} // namespace kinetape
