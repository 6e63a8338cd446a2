// The names of files and folders, and what is to be found under them.
#pragma once

#include <QString>

namespace kinetape {

/// For "/class/Ramp 2.1.csv" these are "Ramp 2.1.csv", "Ramp 2.1", "csv" and "/class".
QString fileNameOf(const QString& path);
QString baseNameOf(const QString& path);
QString endingOf(const QString& path);
QString folderOf(const QString& path);

/// A relative path starts in `folder`, or else in the working folder.
QString absolutePath(const QString& path, const QString& folder = {});
/// With the separators that people see on this system.
QString nativePath(const QString& path);
/// Adds an ending to a name that has none. The "1" of "Lesson 2.1" is none.
QString withEnding(const QString& path, const QString& ending);
/// Without the characters that some system forbids.
QString fileNameFrom(const QString& title);

bool pathExists(const QString& path);
bool isFile(const QString& path);
bool isFolder(const QString& path);
/// By whatever spelling or link. False unless both exist.
bool isSameFile(const QString& path, const QString& other);
/// "Ramp 2.kinetape" beside "Ramp.kinetape", or the first higher number that is free.
QString freeNameBeside(const QString& path, const QString& ending);
/// The home folder, if there is no other.
QString documentsFolder();

} // namespace kinetape
