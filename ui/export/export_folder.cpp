#include "ui/export/export_folder.h"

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

bool mayReplace(QWidget* parent, const QString& path)
{
    const QString question = QCoreApplication::translate("Files", "“%1” already exists. Replace it?");
    return !QFileInfo(path).isFile()
        || ask(parent, question.arg(QFileInfo(path).fileName()), QMessageBox::Yes | QMessageBox::No, QMessageBox::No)
               == QMessageBox::Yes;
}

QString pathChosenIn(const QFileDialog& dialog)
{
    const QString chosen = dialog.selectedFiles().value(0);
    const QString path = withEnding(chosen, dialog.defaultSuffix());
    return path == chosen || mayReplace(dialog.parentWidget(), path) ? path : QString();
}

void exportAs(QWidget* parent, const QString& title, const QString& name, const QStringList& formats,
              const std::function<void(const QString& path, int format)>& write, int usualFormat)
{
    auto* dialog = new QFileDialog(parent, title, exportFolder().filePath(name), formats.join(";;"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const auto useEndingOf = [dialog](const QString& format) {
        dialog->setDefaultSuffix(format.section("*.", -1).chopped(1));
    };
    dialog->selectNameFilter(formats.at(usualFormat));
    useEndingOf(formats.at(usualFormat));
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useEndingOf);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=] {
        const auto format = static_cast<int>(formats.indexOf(dialog->selectedNameFilter()));
        const QString path = pathChosenIn(*dialog);
        if (!path.isEmpty() && reportingFailure(parent, [&] { write(path, format); }))
            rememberExportFolderOf(path);
    });
    dialog->open();
}

} // namespace kinetape
