#include "ui/system/originals.h"

#include "ui/system/lesson_storage.h"
#include "ui/system/paths.h"

#include <QFileInfo>

namespace kinetape {

void protectImportedTables(const Lesson& lesson, const QString& path)
{
    std::vector sources{lesson.experiment.find(Source::measurementId)};
    for (const KeptRun& kept : lesson.experiment.kept)
        sources.push_back(&kept.run->source);
    for (const Source* source : sources) {
        const Measurement* measurement = source ? source->measurement() : nullptr;
        if (measurement && isSameFile(measurement->file, path))
            throw Refusal({QT_TRANSLATE_NOOP(
                               "Core", "Your measurements came from “%1”, so it is not replaced. Choose another name."),
                           {fileNameOf(path)}});
    }
}

void protectLessons(const QString& path)
{
    if (const QFileInfo file(path); file.isFile() && file.size() > 0 && looksLikeALesson(file.canonicalFilePath()))
        throw Refusal({QT_TRANSLATE_NOOP("Core", "“%1” is a lesson, so it is not replaced. Choose another name."),
                       {fileNameOf(path)}});
}

void protectOriginals(const Lesson& lesson, const QString& path)
{
    protectImportedTables(lesson, path);
    protectLessons(path);
}

} // namespace kinetape
