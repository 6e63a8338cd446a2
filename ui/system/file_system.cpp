#include "ui/system/file_system.h"

#include <QDir>
#include <QFileInfo>

#include <cerrno>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/xattr.h>
#endif

namespace kinetape {

std::optional<int> descriptorNamedBy(const QString& path)
{
    const QString descriptors = QDir("/dev/fd").canonicalPath();
    constexpr int mostLinks = 40;
    QFileInfo step(path);
    for (int links = 0; links < mostLinks && !descriptors.isEmpty(); ++links) {
        bool isNumber = false;
        const int descriptor = step.fileName().toInt(&isNumber);
        if (isNumber && step.dir().canonicalPath() == descriptors)
            return descriptor;
        if (!step.isSymbolicLink())
            break;
        step.setFile(step.symLinkTarget());
    }
    return std::nullopt;
}

#ifdef Q_OS_UNIX

namespace {

bool copyAccessList([[maybe_unused]] const QByteArray& path, [[maybe_unused]] int descriptor)
{
#ifdef Q_OS_LINUX
    for (const char* attribute : {"system.posix_acl_access", "system.nfs4_acl"}) {
        std::string list(1 << 16, '\0');
        const ssize_t size = getxattr(path.constData(), attribute, list.data(), list.size());
        if (size <= 0)
            fremovexattr(descriptor, attribute); // the folder may have given the new file one
        else if (fsetxattr(descriptor, attribute, list.data(), static_cast<std::size_t>(size), 0) != 0)
            return false;
    }
#endif
    return true;
}

} // namespace

bool prepareToReplace(QFileDevice& replacement, const QString& path)
{
    const QByteArray name = QFile::encodeName(path);
    const int descriptor = replacement.handle();
    struct stat old {};
    struct stat fresh {};
    if (stat(name.constData(), &old) != 0 || old.st_nlink > 1 || fstat(descriptor, &fresh) != 0)
        return false;
    // Some file systems refuse every change of these, so only what differs is changed.
    const bool hasOwner = fresh.st_uid == old.st_uid && fresh.st_gid == old.st_gid;
    return (hasOwner || fchown(descriptor, old.st_uid, old.st_gid) == 0)
        && (fresh.st_mode == old.st_mode || fchmod(descriptor, old.st_mode) == 0) && copyAccessList(name, descriptor);
}

bool syncToDisk(QFileDevice& file)
{
    return fsync(file.handle()) == 0 || errno == EINVAL;
}

#else

bool prepareToReplace(QFileDevice& /*replacement*/, const QString& /*path*/)
{
    return true;
}

bool syncToDisk(QFileDevice& file)
{
    return file.flush();
}

#endif

} // namespace kinetape
