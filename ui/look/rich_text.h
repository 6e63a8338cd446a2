// Small pieces of rich text.
#pragma once

#include <QColor>

namespace kinetape {

inline QString colouredLine(const QString& html, const QColor& colour)
{
    return QStringLiteral("<div style='color:%1; margin:2px 0'>%2</div>").arg(colour.name(), html);
}

} // namespace kinetape
