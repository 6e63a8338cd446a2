#include "core/files/lesson_file.h"

#include "core/files/input.h"
#include "core/files/output.h"

#include <QDir>
#include <QRegularExpression>

namespace kinetape {

constexpr qint64 largestLesson = 500'000'000; // bytes

bool looksLikeALesson(const QString& path)
{
    static const QRegularExpression name(R"(\.kinetape(\.damaged)?$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression start(R"(^\x{FEFF}?\s*\{[\s\S]*"format"\s*:\s*\d)");
    QFile file(path);
    return path.contains(name)
        || (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
            && QString::fromUtf8(file.read(1 << 20)).contains(start));
}

Lesson openLesson(const QString& path)
{
    return openLessonWithFingerprint(path).first;
}

std::pair<Lesson, Fingerprint> openLessonWithFingerprint(const QString& path)
{
    try {
        QFile file(path);
        openForReading(file);
        if (file.size() > largestLesson)
            throw Refusal({QT_TRANSLATE_NOOP("Core", "It is larger than the limit of 500 MB.")});
        const QByteArray json = file.read(file.isSequential() ? largestLesson : file.size());
        Lesson lesson = lessonFromJson(json);
        QFile builtIn(":/lessons/" + QFileInfo(path).fileName());
        if (builtIn.open(QIODevice::ReadOnly) && builtIn.readAll() == json) {
            for (const QString* text : lesson.texts())
                lesson.originals[*text] = *text;
            lesson.translate();
        }
        return {lesson, fingerprintOf(json)};
    } catch (const Refusal& cause) {
        throw FileFailure({QT_TRANSLATE_NOOP("Core", "Cannot open “%1”: %2"),
                           {QDir::toNativeSeparators(path), cause.message().translated()}});
    }
}

std::optional<Fingerprint> saveLesson(const Lesson& lesson, const QString& path,
                                      const std::optional<Fingerprint>& expected)
{
    const QByteArray json = lessonToJson(lesson);
    if (json.size() > largestLesson)
        throw FileFailure({QT_TRANSLATE_NOOP(
            "Core", "The lesson would be larger than the limit of 500 MB. Remove some of its text.")});
    if (expected && hasChangedSince(path, *expected))
        return std::nullopt;
    writeFile(path, json);
    return fingerprintOf(json);
}

QStringList builtInLessons()
{
    QStringList paths;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        paths += file.filePath();
    return paths;
}

} // namespace kinetape
