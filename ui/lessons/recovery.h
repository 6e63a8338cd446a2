// Keeps a copy of unsaved work on disk, and finds the copies that a crash has left behind.
#pragma once

#include "core/lessons/lesson.h"

#include <QLockFile>

namespace kinetape {

class Recovery {
public:
    /// A place for this window's copy, which is marked as in use for as long as the program runs.
    Recovery();
    ~Recovery() { discard(); }
    Q_DISABLE_COPY_MOVE(Recovery)

    /// `path` is where the lesson belongs, if anywhere yet.
    void keep(const Lesson& lesson, const QString& path);
    void discard();

    struct Orphan {
        QString copy;
        QString path;

        void remove() const;
    };
    /// The newest first.
    static std::vector<Orphan> orphans();

private:
    QString m_copy;
    QLockFile m_lock;
};

} // namespace kinetape
