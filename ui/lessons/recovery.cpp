#include "ui/lessons/recovery.h"

#include "core/files/lesson_file.h"
#include "core/files/output.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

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
}

void Recovery::keep(const Lesson& lesson, const QString& path)
{
    if (!m_lock.isLocked() && recoveryFolder().mkpath("."))
        m_lock.tryLock();
    writeFile(m_copy + ".path", path.toUtf8());
    saveLesson(lesson, m_copy);
}

void Recovery::discard()
{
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
