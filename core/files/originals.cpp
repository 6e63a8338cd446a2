#include "core/files/originals.h"

#include "core/files/lesson_file.h"
#include "core/models/measured.h"

#include <QFileInfo>

#include <filesystem>

namespace kinetape {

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
    if (const QFileInfo file(path); file.isFile() && file.size() > 0 && looksLikeALesson(file.canonicalFilePath()))
        throw Refusal({QT_TRANSLATE_NOOP("Core", "“%1” is a lesson, so it is not replaced. Choose another name."),
                       {QFileInfo(path).fileName()}});
}

void protectOriginals(const Lesson& lesson, const QString& path)
{
    protectImportedTables(lesson, path);
    protectLessons(path);
}

} // namespace kinetape
