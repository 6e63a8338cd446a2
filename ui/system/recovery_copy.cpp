#include "ui/system/recovery_copy.h"

#include "ui/system/output.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace kinetape {
namespace {

constexpr auto pathNote = ".path";
constexpr auto fingerprintNote = ".fingerprint";
constexpr auto dismissedNote = ".dismissed"; // holds the version that was dealt with on another computer

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

/// A QLockFile has a line each for the process, the program, the computer's name and its id. Computers that were
/// installed from one image may share either of the last two.
bool isLockOfThisComputer(const QByteArray& lock)
{
    const QList<QByteArray> lines = lock.split('\n');
    return QSysInfo::machineHostName().compare(QString::fromUtf8(lines.value(2)), Qt::CaseInsensitive) == 0
        && (lines.value(3).isEmpty() || lines.value(3) == QSysInfo::machineUniqueId());
}

} // namespace

RecoveryCopy::RecoveryCopy()
    : RecoveryCopy(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".kinetape"))
{
}

std::vector<std::shared_ptr<RecoveryCopy>> RecoveryCopy::leftBehind()
{
    std::vector<std::shared_ptr<RecoveryCopy>> found;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.kinetape"}, QDir::Files, QDir::Time)) {
        if (const auto copy = std::make_shared<RecoveryCopy>(file.filePath()); copy->claim())
            found.push_back(copy);
    }
    return found;
}

/// Returns whether it is to be offered. Holding the lock keeps a second window from offering it as well.
bool RecoveryCopy::claim()
{
    m_mayBeInUse = QFile::exists(m_lock.fileName()) && !isLockOfThisComputer(note(".lock"));
    m_version = QByteArray::number(QFileInfo(m_path).lastModified().toMSecsSinceEpoch());
    if (m_mayBeInUse)
        return note(dismissedNote) != m_version;
    m_lock.setStaleLockTime(0); // only the death of its owner frees it, not its age
    return m_lock.tryLock() || m_lock.error() != QLockFile::LockFailedError;
}

Origin RecoveryCopy::origin() const
{
    return {QString::fromUtf8(note(pathNote)), note(fingerprintNote)};
}

void RecoveryCopy::write(const Lesson& lesson, const Origin& origin)
{
    if (!m_lock.isLocked() && QFileInfo(m_path).dir().mkpath("."))
        m_lock.tryLock();
    if (origin != this->origin()) // a crash must never leave one lesson with the notes of another
        QFile::remove(m_path);
    writeFile(m_path + pathNote, origin.path.toUtf8());
    writeFile(m_path + fingerprintNote, origin.fingerprint);
    saveLesson(lesson, m_path);
}

void RecoveryCopy::remove()
{
    for (const char* ending : {"", pathNote, fingerprintNote, dismissedNote})
        QFile::remove(m_path + ending);
    m_lock.unlock();
}

void RecoveryCopy::dismiss()
{
    if (!m_mayBeInUse)
        return remove();
    if (QFile file(m_path + dismissedNote); file.open(QIODevice::WriteOnly))
        file.write(m_version);
}

void RecoveryCopy::setAside()
{
    if (m_mayBeInUse)
        dismiss();
    else
        QFile::rename(m_path, m_path + ".damaged");
}

QByteArray RecoveryCopy::note(const char* ending) const
{
    QFile file(m_path + ending);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace kinetape
