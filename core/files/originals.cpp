#include "core/files/originals.h"

#include "core/models/measured.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <filesystem>

namespace kinetape {
namespace {

/// Stricter than `looksLikeALesson`, so that "ball.kinetape.csv" and other programs' JSON can be written again.
bool holdsALesson(const QString& path)
{
    const QFileInfo info(path);
    if (!info.isFile() || info.size() == 0)
        return false;
    if (QFileInfo(info.canonicalFilePath()).suffix().compare("kinetape", Qt::CaseInsensitive) == 0)
        return true;
    static const QRegularExpression start(R"(^\x{FEFF}?\s*\{)");
    static const QRegularExpression format(R"("format"\s*:\s*\d)");
    QFile file(path);
    const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(1 << 20)) : QString();
    return text.contains(start) && text.contains(format);
}

} // namespace

bool isSameFile(const QString& path, const QString& other)
{
    std::error_code missing;
    return std::filesystem::equivalent(QFileInfo(path).filesystemFilePath(), QFileInfo(other).filesystemFilePath(),
                                       missing);
}

void protectImportedTables(const Lesson& lesson, const QString& path)
{
    std::vector measurements{std::get<SharedMeasurement>(lesson.settingsOf(measuredModel()).value("points"))};
    for (const KeptRun& kept : lesson.kept)
        measurements.push_back(kept.run->measurement);
    for (const SharedMeasurement& measurement : measurements) {
        if (measurement && isSameFile(measurement->file, path))
            throw Refusal({QT_TRANSLATE_NOOP(
                               "Core", "Your measurements came from “%1”, so it is not replaced. Choose another name."),
                           {QFileInfo(path).fileName()}});
    }
}

void protectLessons(const QString& path)
{
    if (holdsALesson(path))
        throw Refusal({QT_TRANSLATE_NOOP("Core", "“%1” is a lesson, so it is not replaced. Choose another name."),
                       {QFileInfo(path).fileName()}});
}

void protectOriginals(const Lesson& lesson, const QString& path)
{
    protectImportedTables(lesson, path);
    protectLessons(path);
}

} // namespace kinetape
