#include "core/files/lesson_file.h"

#include "core/text/resources.h"

#include <QRegularExpression>

namespace kinetape {

bool beginsLikeALesson(const QByteArray& start)
{
    static const QRegularExpression opening(R"(^\x{FEFF}?\s*\{[\s\S]*"format"\s*:\s*\d)");
    return QString::fromUtf8(start).contains(opening);
}

Lesson lessonFromFile(const QString& fileName, const QByteArray& json)
{
    Lesson lesson = lessonFromJson(json);
    if (readResource(":/lessons/" + fileName) == json) {
        for (const QString* text : lesson.texts())
            lesson.assignment.originals[*text] = *text;
        lesson.translate();
    }
    return lesson;
}

QStringList builtInLessons()
{
    return resourcesIn(":/lessons");
}

} // namespace kinetape
