// Where exports go: the folder of the last one, unless the user says otherwise.
#pragma once

#include "ui/state/document.h"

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

/// Throws a `Refusal` for a file that must stay as it is.
using Protection = std::function<void(const QString& path)>;
/// Says why not if the file is protected, and otherwise asks before an old file is replaced.
bool mayWrite(QWidget* parent, const QString& path, const Protection& protect);

/// Makes a dialog one for saving that leaves the question of replacing to `mayWrite`.
void prepareForSaving(QFileDialog& dialog);
/// What a dialog was given, with its default ending.
QString pathChosenIn(const QFileDialog& dialog);

/// Asks where, and in which of some formats such as "PNG (*.png)", then writes and reports any failure.
/// It asks again if the name is that of a lesson, or of a table that the document's measurements came from.
void exportAs(QWidget* parent, const Document& document, const QString& title, const QString& name,
              const QStringList& formats, const std::function<void(const QString& path, int format)>& write,
              int usualFormat = 0);

} // namespace kinetape
