// Lessons as .kinetape files, whose format docs/lesson-files.md describes.
#pragma once

#include "core/files/fingerprint.h"
#include "core/lessons/lesson.h"

namespace kinetape {

inline constexpr int lessonFormat = 2;

/// By its name, or else by how it begins.
bool looksLikeALesson(const QString& path);

/// One that comes with Kinetape is in the user's language. Throws a `FileFailure` that names the file and the cause.
Lesson openLesson(const QString& path);
/// Also gives the fingerprint of the very bytes that were read.
std::pair<Lesson, Fingerprint> openLessonWithFingerprint(const QString& path);

/// Returns the fingerprint of what it wrote. Given the one that the file is `expected` to have, it leaves a file that
/// has changed alone, and returns none.
std::optional<Fingerprint> saveLesson(const Lesson& lesson, const QString& path,
                                      const std::optional<Fingerprint>& expected = {});

/// Throws a `Refusal` that names the cause.
Lesson lessonFromJson(const QByteArray& json);
QByteArray lessonToJson(const Lesson& lesson);

/// The paths of those that come with Kinetape, in teaching order.
QStringList builtInLessons();

} // namespace kinetape
