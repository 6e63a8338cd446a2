#include "ui/system/lesson_storage.h"

#include "core/text/message.h"
#include "ui/system/input.h"
#include "ui/system/output.h"

#include <QFile>
#include <QRegularExpression>

namespace kinetape {

constexpr qint64 largestLesson = 500'000'000; // bytes

bool looksLikeALesson(const QString& path)
{
    static const QRegularExpression name(R"(\.kinetape(\.damaged)?$)", QRegularExpression::CaseInsensitiveOption);
    QFile file(path);
    return path.contains(name)
        || (isFile(path) && file.open(QIODevice::ReadOnly) && beginsLikeALesson(file.read(1 << 20)));
}

StoredLesson openStoredLesson(const QString& path)
{
    try {
        QFile file(path);
        openForReading(file);
        if (file.size() > largestLesson)
            throw Refusal({QT_TRANSLATE_NOOP("Core", "It is larger than the limit of 500 MB.")});
        const QByteArray json = file.read(file.isSequential() ? largestLesson : file.size());
        return {lessonFromFile(fileNameOf(path), json),
                builtInLessons().contains(path) ? Origin() : Origin{absolutePath(path), fingerprintOf(json)}};
    } catch (const Refusal& cause) {
        throw FileFailure(
            {QT_TRANSLATE_NOOP("Core", "Cannot open “%1”: %2"), {nativePath(path), cause.message().translated()}});
    }
}

Lesson openLesson(const QString& path)
{
    return openStoredLesson(path).lesson;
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

} // namespace kinetape
