// Tells whether a file's content has changed, which its date cannot be trusted to do on a network.
#pragma once

#include <QByteArray>
#include <QString>

namespace kinetape {

/// A hash, in hexadecimal. An empty one stands for content that is not known, and matches no file.
using Fingerprint = QByteArray;

Fingerprint fingerprintOf(const QByteArray& content);
Fingerprint fingerprintOfFile(const QString& path);

/// False if there is no file, since writing one then loses nothing.
bool hasChangedSince(const QString& path, const Fingerprint& known);

} // namespace kinetape
