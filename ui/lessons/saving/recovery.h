// Keeps a copy of this window's unsaved work, and offers the copies that a crash has left behind.
#pragma once

#include "ui/system/recovery_copy.h"
#include "ui/system/worker.h"

#include <QWidget>

namespace kinetape {

using SharedCopy = std::shared_ptr<RecoveryCopy>;

class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(QWidget* window) : m_window(window) {}
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    /// These two return at once, and the later one wins.
    void keep(const StoredLesson& work);
    void discard();
    /// Returns once the copy is written.
    void keepNow(const StoredLesson& work);
    bool isWriting() const { return m_writer.isBusy(); }
    bool isReading() const { return m_reader.isBusy(); }

    /// Asks about each of the copies in turn until one is wanted, and calls `then` when it has no more to ask.
    void offer(std::vector<SharedCopy> copies, const std::function<void()>& then);
    /// Makes the work of a copy that was wanted this window's.
    void takeOver(const SharedCopy& copy, const StoredLesson& work);

signals:
    void wanted(const kinetape::SharedCopy& copy, const kinetape::StoredLesson& work);

private:
    /// What makes the copy hold the work, or removes it if there is none.
    std::function<void()> updateTo(const std::optional<StoredLesson>& work);
    void updateInBackground(const std::optional<StoredLesson>& work);
    void warnOnce(const Failure& failure);

    QWidget* m_window;
    SharedCopy m_copy = std::make_shared<RecoveryCopy>();
    SharedCopy m_recovered; // which stays until its work is in this window's copy, or discarded
    bool m_hasCopy = false;
    bool m_hasWarned = false;
    Worker m_writer;
    Worker m_reader;
};

} // namespace kinetape
