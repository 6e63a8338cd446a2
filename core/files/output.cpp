#include "core/files/output.h"

#include "core/text/message.h"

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

void pour(QFileDevice& file, const QString& name, const Writer& writer)
{
    writer([&](std::string_view bytes) {
        // The write that fills a disk is only cut short. It takes one more to learn why.
        while (!bytes.empty()) {
            const qint64 written = file.write(bytes.data(), static_cast<qint64>(bytes.size()));
            require(written > 0 && file.flush(), file, name);
            bytes.remove_prefix(static_cast<std::size_t>(written));
        }
    });
}

} // namespace

QString causeOf(const QFileDevice& file)
{
    // Qt has translations of the usual causes, but does not apply them itself.
    return QCoreApplication::translate("QIODevice", file.errorString().toUtf8().constData());
}

FileFailure writeFailure(const QString& name, const QFileDevice& file)
{
    return FileFailure(
        {QT_TRANSLATE_NOOP("Core", "Cannot write “%1”: %2."), {QDir::toNativeSeparators(name), causeOf(file)}});
}

void writeFile(const QString& path, const Writer& writer)
{
    // A device or a pipe has to be written to, where saving would put a file in its place.
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        QFile device(path);
        require(device.open(writeMode), device, path);
        pour(device, path, writer);
        return;
    }
    QSaveFile file(path);
    require(file.open(writeMode), file, path);
    pour(file, path, writer);
    require(file.commit(), file, path);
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
    pour(file, name, writer);
}

std::string writtenBy(const Writer& writer)
{
    std::string bytes;
    writer([&bytes](std::string_view part) { bytes += part; });
    return bytes;
}

} // namespace kinetape
