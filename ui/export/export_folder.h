// Where exports go: the folder of the last one, unless the user says otherwise.
#pragma once

#include <QDir>
#include <QFileDialog>
#include <QWidget>

namespace kinetape {

QDir exportFolder();
void rememberExportFolderOf(const QString& file);

/// Without the characters that some system forbids.
QString fileNameFrom(const QString& title);

/// Adds an ending to a name that has none. The "1" of "Lesson 2.1" is none.
QString withEnding(const QString& path, const QString& ending);
bool mayReplace(QWidget* parent, const QString& path);
/// What a dialog was given, with its default ending. Empty if that names an old file which is to stay.
QString pathChosenIn(const QFileDialog& dialog);

/// Asks where, and in which of some formats such as "PNG (*.png)", then writes and reports any failure.
void exportAs(QWidget* parent, const QString& title, const QString& name, const QStringList& formats,
              const std::function<void(const QString& path, int format)>& write, int usualFormat = 0);

} // namespace kinetape
