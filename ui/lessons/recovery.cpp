#include "ui/lessons/recovery.h"

#include "core/files/lesson_file.h"
#include "core/files/output.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>
#include <QtConcurrentRun>

namespace kinetape {
namespace {

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

} // namespace

Recovery::Recovery()
    : m_copy(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".kinetape")),
      m_lock(m_copy + ".lock")
{
    connect(&m_writing, &QFutureWatcherBase::finished, this, [this] {
        if (const QString cause = m_writing.result(); !cause.isEmpty())
            emit failed(cause);
    });
}

void Recovery::keep(const Lesson& lesson, const QString& path)
{
    if (!m_lock.isLocked() && recoveryFolder().mkpath("."))
        m_lock.tryLock();
    m_writing.setFuture(QtConcurrent::run([lesson, path, copy = m_copy] {
        try {
            writeFile(copy + ".path", path.toUtf8());
            saveLesson(lesson, copy);
            return QString();
        } catch (const Failure& failure) {
            return failure.message().translated();
        }
    }));
}

void Recovery::discard()
{
    m_writing.waitForFinished();
    if (m_lock.isLocked())
        Orphan{m_copy}.remove();
    m_lock.unlock();
}

void Recovery::Orphan::remove() const
{
    QFile::remove(copy);
    QFile::remove(copy + ".path");
}

std::vector<Recovery::Orphan> Recovery::orphans()
{
    std::vector<Orphan> found;
    for (const QFileInfo& copy : recoveryFolder().entryInfoList({"*.kinetape"}, QDir::Files, QDir::Time)) {
        QLockFile lock(copy.filePath() + ".lock");
        lock.setStaleLockTime(0); // only the death of its owner frees it, not its age
        QFile note(copy.filePath() + ".path");
        if (lock.tryLock())
            found.push_back(
                {copy.filePath(), note.open(QIODevice::ReadOnly) ? QString::fromUtf8(note.readAll()) : QString()});
    }
    return found;
}

} // namespace kinetape
