#include "ui/system/fingerprint.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace kinetape {

constexpr auto fingerprintHash = QCryptographicHash::Blake2b_256;

Fingerprint fingerprintOf(const QByteArray& content)
{
    return QCryptographicHash::hash(content, fingerprintHash).toHex();
}

Fingerprint fingerprintOfFile(const QString& path)
{
    QFile file(path);
    QCryptographicHash hash(fingerprintHash);
    const bool isRead = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file);
    return isRead ? hash.result().toHex() : Fingerprint();
}

bool hasChangedSince(const QString& path, const Fingerprint& known)
{
    return QFileInfo(path).isFile() && (known.isEmpty() || fingerprintOfFile(path) != known);
}

} // namespace kinetape
