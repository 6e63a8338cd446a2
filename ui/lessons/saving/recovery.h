// Keeps a copy of this window's unsaved work on disk, and offers the copies that a crash has left behind.
#pragma once

#include "ui/lessons/saving/recovery_copy.h"

#include <QFuture>
#include <QThreadPool>
#include <QWidget>

namespace kinetape {

class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery() { m_worker.setMaxThreadCount(1); }
    ~Recovery() override { discard(); }
    Q_DISABLE_COPY_MOVE(Recovery)

    /// These two return at once, and a worker does them in order. Discard the copy before its origin changes, so that a
    /// crash can never leave one lesson with the notes of another.
    void keep(const Lesson& lesson, const Origin& origin);
    void discard();
    bool isWriting() const { return !m_writing.isFinished(); }
    void finish() { m_worker.waitForDone(); }

    /// Asks about each copy that was left behind, until one is wanted. That is returned, and is this window's from now.
    std::optional<std::pair<Lesson, Origin>> offer(QWidget* window);

signals:
    void failed(const QString& cause);

private:
    void dismissRecovered();

    RecoveryCopy m_copy;
    std::shared_ptr<RecoveryCopy> m_recovered; // which stays until its work is in this window's copy, or discarded
    bool m_hasCopy = false;
    QFuture<void> m_writing;
    QThreadPool m_worker; // last, so that it finishes before the rest is destroyed
};

} // namespace kinetape
