// The file that a lesson belongs in.
#pragma once

#include "core/files/fingerprint.h"
#include "core/lessons/lesson.h"

#include <QFileInfo>

namespace kinetape {

struct Origin {
    QString path;            // absolute, or empty if there is no file yet
    Fingerprint fingerprint; // of the file when it was opened or last saved

    /// Empty for a lesson with neither a file nor a title.
    QString nameOf(const Lesson& lesson) const
    {
        return path.isEmpty() ? lesson.classwork.title : QFileInfo(path).completeBaseName();
    }
};

} // namespace kinetape
