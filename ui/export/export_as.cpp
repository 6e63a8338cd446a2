#include "ui/export/export_as.h"

#include "ui/system/file_dialogs.h"
#include "ui/system/messages.h"
#include "ui/system/originals.h"
#include "ui/system/paths.h"
#include "ui/system/recent_places.h"

namespace kinetape {

void exportAs(QWidget* parent, const Document& document, const QString& title, const QString& name,
              const QStringList& formats, const std::function<void(const QString& path, int format)>& write,
              int usualFormat)
{
    const auto protect = [&document](const QString& path) { protectOriginals(document.lesson(), path); };
    const auto writeOrAskAgain = [=, &document](const SaveTarget& target) {
        confirmWriting(parent, target.path, protect, [=, &document](bool mayWrite) {
            if (!mayWrite)
                exportAs(parent, document, title, target.path, formats, write, target.format);
            else if (reportingFailure(parent, [&] { write(target.path, target.format); }))
                rememberExportFolderOf(target.path);
        });
    };
    chooseFileToSave(parent, title, formats, {absolutePath(name, exportFolder()), usualFormat}, writeOrAskAgain);
}

} // namespace kinetape
