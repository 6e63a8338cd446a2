// Lessons as .kinetape files, whose format docs/lesson-files.md describes.
#pragma once

#include "core/lessons/lesson.h"

namespace kinetape {

inline constexpr int lessonFormat = 2;

/// Whether the first bytes of a file are those of a lesson.
bool beginsLikeALesson(const QByteArray& start);

/// As `lessonFromJson`, but a lesson that comes with Kinetape, or an exact copy of one, is in the user's language.
Lesson lessonFromFile(const QString& fileName, const QByteArray& json);

/// Throws a `Refusal` that names the cause.
Lesson lessonFromJson(const QByteArray& json);
QByteArray lessonToJson(const Lesson& lesson);

/// The paths of the lessons that come with Kinetape, in teaching order.
QStringList builtInLessons();

} // namespace kinetape
