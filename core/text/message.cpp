#include "core/text/message.h"

#include <QCoreApplication>

namespace kinetape {

QString translated(Text text)
{
    return QCoreApplication::translate("Core", text);
}

QString Message::translated() const
{
    // All in one call, so that a "%2" which somebody typed into an argument stays as it is.
    QString pattern = kinetape::translated(text);
    const QStringList& a = arguments;
    switch (a.size()) {
    case 0: return pattern;
    case 1: return pattern.arg(a[0]);
    case 2: return pattern.arg(a[0], a[1]);
    case 3: return pattern.arg(a[0], a[1], a[2]);
    default: return pattern.arg(a[0], a[1], a[2], a[3]);
    }
}

} // namespace kinetape
