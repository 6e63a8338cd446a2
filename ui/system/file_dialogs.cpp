#include "ui/system/file_dialogs.h"

#include "core/text/message.h"
#include "ui/system/messages.h"
#include "ui/system/paths.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace kinetape {

void chooseFileToOpen(QWidget* parent, const QString& title, const QString& folder, const QString& filters,
                      const std::function<void(const QString& path)>& chosen)
{
    auto* dialog = new QFileDialog(parent, title, folder, filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QDialog::accepted, dialog, [=] { chosen(dialog->selectedFiles().value(0)); });
    dialog->open();
}

void chooseFileToSave(QWidget* parent, const QString& title, const QStringList& formats, const SaveTarget& suggestion,
                      const std::function<void(const SaveTarget&)>& chosen, const std::function<void()>& cancelled)
{
    auto* dialog = new QFileDialog(parent, title, suggestion.path, formats.join(";;"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    const auto useEndingOf = [dialog](const QString& format) {
        dialog->setDefaultSuffix(format.section("*.", -1).chopped(1));
    };
    dialog->selectNameFilter(formats.value(suggestion.format, formats.front()));
    useEndingOf(formats.value(suggestion.format, formats.front()));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useEndingOf);
    QObject::connect(dialog, &QDialog::accepted, dialog, [=] {
        chosen({absolutePath(withEnding(dialog->selectedFiles().value(0), dialog->defaultSuffix())),
                static_cast<int>(formats.indexOf(dialog->selectedNameFilter()))});
    });
    if (cancelled)
        QObject::connect(dialog, &QDialog::rejected, dialog, cancelled);
    dialog->open();
}

void confirmWriting(QWidget* parent, const QString& path, const Protection& protect,
                    const std::function<void(bool mayWrite)>& then)
{
    try {
        protect(path);
    } catch (const Refusal& refusal) {
        return showFailure(parent, refusal, [then] { then(false); });
    }
    const QString question = QCoreApplication::translate("Files", "“%1” already exists. Replace it?");
    if (isFile(path))
        askYesOrNo(parent, question.arg(fileNameOf(path)), then);
    else
        then(true);
}

} // namespace kinetape
