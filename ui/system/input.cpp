#include "ui/system/input.h"

#include "core/text/message.h"
#include "ui/system/output.h"

#include <QFileInfo>

namespace kinetape {

void openForReading(QFile& file)
{
    if (QFileInfo(file).isDir())
        throw Refusal({QT_TRANSLATE_NOOP("Core", "It is a folder.")});
    if (!file.open(QIODevice::ReadOnly))
        throw Refusal({"%1.", {causeOf(file)}});
}

std::vector<Table> openTables(const QString& path, const Choices& choices, const Checkpoint& checkpoint)
{
    QFile file(path);
    openForReading(file);
    return readTables(file, choices, checkpoint);
}

} // namespace kinetape
