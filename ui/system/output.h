// Writes files and standard output. Every failure is thrown as a `FileFailure` that names the file and the cause.
#pragma once

#include "core/files/sink.h"
#include "core/text/message.h"

#include <QFileDevice>
#include <QString>

namespace kinetape {

/// Why the last thing that was tried with a file failed, in the user's language.
QString causeOf(const QFileDevice& file);

FileFailure writeFailure(const QString& name, const QFileDevice& file);
FileFailure writeFailure(const QString& name, const QString& systemError);

/// For an open file, which a failure calls `name`.
Sink sinkInto(QFileDevice& file, const QString& name);

/// The old file stays whole unless the new one is written to its end, and it keeps its owner, permissions and links.
void writeFile(const QString& path, const Writer& writer);
void writeFile(const QString& path, const QByteArray& bytes);
void writeStandardOutput(const Writer& writer);

} // namespace kinetape
