// Saves a picture, a PDF or a table where the user says.
#pragma once

#include "ui/state/document.h"

#include <QWidget>

namespace kinetape {

/// Asks where, and in which of some formats such as "PNG (*.png)", then writes and reports any failure.
/// It asks again if the name is that of a lesson, or of a table that the document's measurements came from.
void exportAs(QWidget* parent, const Document& document, const QString& title, const QString& name,
              const QStringList& formats, const std::function<void(const QString& path, int format)>& write,
              int usualFormat = 0);

} // namespace kinetape
