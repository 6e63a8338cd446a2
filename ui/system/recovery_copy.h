// One copy of unsaved work on disk: a lesson, notes of where it belongs, and the lock of the window that keeps it.
#pragma once

#include "ui/system/lesson_storage.h"

#include <QLockFile>

#include <memory>
#include <vector>

namespace kinetape {

class RecoveryCopy {
public:
    /// A place for a new copy.
    RecoveryCopy();
    explicit RecoveryCopy(const QString& path) : m_path(path), m_lock(path + ".lock") {}

    /// The copies that no window on this computer is keeping, the newest first.
    static std::vector<std::shared_ptr<RecoveryCopy>> leftBehind();

    const QString& path() const { return m_path; }
    /// Version 0.2.0 noted no fingerprint, so the file of one of its copies counts as changed.
    Origin origin() const;
    /// Whether it is from another computer that shares this home folder, where its window may be open still.
    bool mayBeInUse() const { return m_mayBeInUse; }

    void write(const Lesson& lesson, const Origin& origin);
    void remove();
    /// Stops it being offered again. One that may be in use stays, for its own computer to deal with.
    void dismiss();
    /// The same for a copy that cannot be opened, which is not deleted.
    void setAside();

private:
    bool claim();
    QByteArray note(const char* ending) const;

    QString m_path;
    QLockFile m_lock;
    QByteArray m_version; // the copy's date when it was found
    bool m_mayBeInUse = false;
};

} // namespace kinetape
