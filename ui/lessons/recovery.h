// Keeps a copy of unsaved work on disk, and finds the copies that a crash has left behind.
#pragma once

#include "core/lessons/lesson.h"

#include <QFutureWatcher>
#include <QLockFile>

namespace kinetape {

class Recovery : public QObject {
    Q_OBJECT

public:
    /// A place for this window's copy, which is marked as in use for as long as the program runs.
    Recovery();
    ~Recovery() override { discard(); }
    Q_DISABLE_COPY_MOVE(Recovery)

    /// `path` is where the lesson belongs, if anywhere yet. A worker writes the copy, as measurements can be long.
    void keep(const Lesson& lesson, const QString& path);
    bool isWriting() const { return m_writing.isRunning(); }
    void discard();

    struct Orphan {
        QString copy;
        QString path;

        void remove() const;
    };
    /// The newest first.
    static std::vector<Orphan> orphans();

signals:
    void failed(const QString& cause);

private:
    QString m_copy;
    QLockFile m_lock;
    QFutureWatcher<QString> m_writing; // gives the cause of a failure
};

} // namespace kinetape
