// Reads and writes lesson files. Each failure is thrown as a `FileFailure` that names the file and the cause.
#pragma once

#include "core/files/lesson_file.h"
#include "ui/system/fingerprint.h"
#include "ui/system/paths.h"

#include <optional>

namespace kinetape {

/// The file that a lesson belongs in.
struct Origin {
    QString path;            // absolute, or empty if there is no file yet
    Fingerprint fingerprint; // of the file when it was opened or last saved

    bool operator==(const Origin&) const = default;

    /// Empty for a lesson with neither a file nor a title.
    QString nameOf(const Lesson& lesson) const { return path.isEmpty() ? lesson.assignment.title : baseNameOf(path); }
};

struct StoredLesson {
    Lesson lesson;
    Origin origin;
};

/// By its name, or else by how it begins.
bool looksLikeALesson(const QString& path);

/// The fingerprint is of the very bytes that were read. A built-in lesson has no origin.
StoredLesson openStoredLesson(const QString& path);
Lesson openLesson(const QString& path);

/// Returns the fingerprint of what it wrote. Given the one that the file is `expected` to have, it leaves a file that
/// has changed alone, and returns none.
std::optional<Fingerprint> saveLesson(const Lesson& lesson, const QString& path,
                                      const std::optional<Fingerprint>& expected = {});

} // namespace kinetape
