// Announcements for screen readers.
#pragma once

#include <QLabel>

namespace kinetape {

/// Has a screen reader say something now, wherever the focus is.
void announce(const QWidget& source, const QString& text);
/// Sets a label's text, such as a verdict or an error, and announces it if it has changed.
void setAnnouncedText(QLabel& label, const QString& text);

} // namespace kinetape
