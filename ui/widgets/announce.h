// News for screen readers.
#pragma once

#include <QLabel>

namespace kinetape {

/// Has a screen reader say something now, wherever the focus is.
void announce(const QWidget& source, const QString& text);
/// For a label that gives news, such as a verdict or a reason.
void setAnnouncedText(QLabel& label, const QString& text);

} // namespace kinetape
