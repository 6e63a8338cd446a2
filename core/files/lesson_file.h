// Lessons as .kinetape files, whose format docs/lesson-files.md describes.
#pragma once

#include "core/lessons/lesson.h"

namespace kinetape {

inline constexpr int lessonFormat = 2;

/// By its name, or else by how it begins.
bool looksLikeALesson(const QString& path);

/// One that comes with Kinetape is in the user's language. Throws a `FileFailure` that names the file and the cause.
Lesson openLesson(const QString& path);
void saveLesson(const Lesson& lesson, const QString& path);

/// Throws a `Refusal` that names the cause.
Lesson lessonFromJson(const QByteArray& json);
QByteArray lessonToJson(const Lesson& lesson);

/// The paths of those that come with Kinetape, in teaching order.
QStringList builtInLessons();

} // namespace kinetape
