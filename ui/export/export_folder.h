// Where exports go: the folder of the last one, unless the user says otherwise.
#pragma once

#include <QDir>
#include <QWidget>

namespace kinetape {

QDir exportFolder();
void rememberExportFolderOf(const QString& file);

/// Without the characters that some system forbids.
QString fileNameFrom(const QString& title);

/// Asks where, and in which of some formats such as "PNG (*.png)", then writes and reports any failure.
void exportAs(QWidget* parent, const QString& title, const QString& name, const QStringList& formats,
              const std::function<void(const QString& path, int format)>& write, int usualFormat = 0);

} // namespace kinetape
