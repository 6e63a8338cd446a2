// The files that are built into the program, whose paths begin with ":/".
#pragma once

#include <QByteArray>
#include <QStringList>

namespace kinetape {

/// Empty if there is no such resource.
QByteArray readResource(const QString& path);
/// The paths of those in a folder, in the order of their names.
QStringList resourcesIn(const QString& folder);

} // namespace kinetape
