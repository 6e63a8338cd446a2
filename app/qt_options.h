// The options that every Qt program takes, such as the -session with which a desktop restores it.
#pragma once

#include <QStringList>

namespace kinetape {

/// QApplication reads them for itself, but is not made until the rest of the call has been checked.
QStringList withoutQtOptions(const QStringList& words);

} // namespace kinetape
