#include "core/files/lesson_file.h"

#include "core/files/input.h"
#include "core/files/output.h"

#include <QDir>

namespace kinetape {

constexpr qint64 largestLesson = 500'000'000; // bytes

Lesson openLesson(const QString& path)
{
    try {
        QFile file(path);
        openForReading(file);
        if (file.size() > largestLesson)
            throw Refusal({QT_TRANSLATE_NOOP("Core", "It is larger than the limit of 500 MB.")});
        return lessonFromJson(file.read(file.isSequential() ? largestLesson : file.size()));
    } catch (const Refusal& cause) {
        throw FileFailure({QT_TRANSLATE_NOOP("Core", "Cannot open “%1”: %2"),
                           {QDir::toNativeSeparators(path), cause.message().translated()}});
    }
}

void saveLesson(const Lesson& lesson, const QString& path)
{
    const QByteArray json = lessonToJson(lesson);
    if (json.size() > largestLesson)
        throw FileFailure({QT_TRANSLATE_NOOP(
            "Core", "The lesson would be larger than the limit of 500 MB. Remove some of its text.")});
    writeFile(path, json);
}

QStringList builtInLessons()
{
    QStringList paths;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        paths += file.filePath();
    return paths;
}

Lesson openBuiltInLesson(const QString& path)
{
    Lesson lesson = openLesson(path);
    for (const QString* text : lesson.texts())
        lesson.originals[*text] = *text;
    lesson.translate();
    return lesson;
}

} // namespace kinetape
