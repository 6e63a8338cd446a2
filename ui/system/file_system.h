// What writing a file needs from the operating system and Qt does not offer. Only here do POSIX systems differ.
#pragma once

#include <QFileDevice>

#include <optional>

namespace kinetape {

/// The open descriptor that a path such as /dev/stdout or /dev/fd/3 stands for.
std::optional<int> descriptorNamedBy(const QString& path);

/// Gives a new file the owner, group, permissions and access list of the one at `path`, which it is to replace.
/// Returns false if that is not allowed, or if the old file has other names, which would keep the old content.
bool prepareToReplace(QFileDevice& replacement, const QString& path);

/// A file server may report a full disk only now. If this returns false, `qt_error_string()` says why.
bool syncToDisk(QFileDevice& file);

} // namespace kinetape
