#include "ui/export/export_folder.h"

#include "core/files/originals.h"
#include "ui/widgets/messages.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace kinetape {

constexpr auto exportFolderKey = "export/folder";

QDir exportFolder()
{
    for (const QString& folder : {QSettings().value(exportFolderKey).toString(),
                                  QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir())
            return {folder};
    }
    return QDir::home();
}

void rememberExportFolderOf(const QString& file)
{
    QSettings().setValue(exportFolderKey, QFileInfo(file).absolutePath());
}

QString fileNameFrom(const QString& title)
{
    return QString(title).replace(QRegularExpression(R"([\\/:*?"<>|.])"), " ").simplified().left(80);
}

QString withEnding(const QString& path, const QString& ending)
{
    static const QRegularExpression hasEnding(R"(\.[A-Za-z]+$)");
    return path.contains(hasEnding) ? path : path + u'.' + ending;
}

bool mayWrite(QWidget* parent, const QString& path, const Protection& protect)
{
    try {
        protect(path);
    } catch (const Refusal& refusal) {
        ask(parent, refusal.message().translated(), QMessageBox::Ok, QMessageBox::Ok);
        return false;
    }
    const QString question = QCoreApplication::translate("Files", "“%1” already exists. Replace it?");
    return !QFileInfo(path).isFile()
        || ask(parent, question.arg(QFileInfo(path).fileName()), QMessageBox::Yes | QMessageBox::No, QMessageBox::No)
               == QMessageBox::Yes;
}

void prepareForSaving(QFileDialog& dialog)
{
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
}

QString pathChosenIn(const QFileDialog& dialog)
{
    return withEnding(dialog.selectedFiles().value(0), dialog.defaultSuffix());
}

void exportAs(QWidget* parent, const Document& document, const QString& title, const QString& name,
              const QStringList& formats, const std::function<void(const QString& path, int format)>& write,
              int usualFormat)
{
    auto* dialog = new QFileDialog(parent, title, exportFolder().filePath(name), formats.join(";;"));
    prepareForSaving(*dialog);
    const auto useEndingOf = [dialog](const QString& format) {
        dialog->setDefaultSuffix(format.section("*.", -1).chopped(1));
    };
    dialog->selectNameFilter(formats.at(usualFormat));
    useEndingOf(formats.at(usualFormat));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useEndingOf);
    const auto writeOrAskAgain = [=, &document] {
        const auto format = static_cast<int>(formats.indexOf(dialog->selectedNameFilter()));
        const QString path = pathChosenIn(*dialog);
        if (!mayWrite(parent, path, [&](const QString& file) { protectOriginals(document.lesson(), file); })) {
            dialog->open();
            return;
        }
        dialog->deleteLater();
        if (reportingFailure(parent, [&] { write(path, format); }))
            rememberExportFolderOf(path);
    };
    QObject::connect(dialog, &QDialog::accepted, dialog, writeOrAskAgain, Qt::QueuedConnection); // once it has closed
    QObject::connect(dialog, &QDialog::rejected, dialog, &QObject::deleteLater);
    dialog->open();
}

} // namespace kinetape
