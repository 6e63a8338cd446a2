#include "ui/measured/importer.h"

#include "core/files/input.h"
#include "ui/export/export_folder.h"
#include "ui/measured/import_dialog.h"
#include "ui/measured/tape_dialog.h"
#include "ui/widgets/messages.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QtConcurrentRun>

namespace kinetape {
namespace {

using Loaded = std::variant<std::shared_ptr<const Table>, Message>;

/// Two columns of whole numbers that make no table are a list with decimal commas, such as "1,5".
Table readEitherWay(const std::function<Table(bool, const Checkpoint&)>& read, const Checkpoint& checkpoint)
{
    try {
        Table table = read(false, checkpoint);
        pairColumns(table, {});
        return table;
    } catch (const Refusal&) {
        return read(true, checkpoint);
    }
}

} // namespace

void Importer::browse()
{
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Import Measurements"), exportFolder().path(),
                                                      tr("Tables (*.csv *.txt *.tsv *.dat);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void Importer::open(const QString& path)
{
    load(QFileInfo(path).fileName(),
         [path](bool isList, const Checkpoint& checkpoint) { return openTable(path, isList, checkpoint); });
}

void Importer::paste()
{
    load(tr("Pasted table"),
         [bytes = QApplication::clipboard()->text().toUtf8()](bool isList, const Checkpoint& checkpoint) {
             QBuffer buffer;
             buffer.setData(bytes);
             buffer.open(QIODevice::ReadOnly);
             return readTable(buffer, isList, checkpoint);
         });
}

void Importer::typeTape()
{
    auto* dialog = new TapeDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { adopt(dialog->measurement()); });
    dialog->open();
}

void Importer::load(const QString& title, const std::function<Table(bool, const Checkpoint&)>& read)
{
    auto* progress = new QProgressDialog(tr("Reading the table…"), tr("Cancel"), 0, 0, m_window);
    progress->setMinimumDuration(300);
    progress->setValue(0);
    auto* worker = new QFutureWatcher<Loaded>(progress);
    connect(progress, &QProgressDialog::canceled, worker, &QFutureWatcherBase::cancel);
    connect(worker, &QFutureWatcherBase::finished, this, [=, this] {
        progress->reset();
        progress->deleteLater();
        if (worker->isCanceled())
            return;
        const Loaded reading = worker->result();
        if (const Message* cause = std::get_if<Message>(&reading)) {
            showFailure(m_window,
                        Failure({QT_TRANSLATE_NOOP("Core", "Cannot read “%1”: %2"), {title, cause->translated()}}));
            return;
        }
        auto* dialog = new ImportDialog(title, std::get<0>(reading), m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog] { adopt(dialog->measurement()); });
        dialog->open();
    });
    worker->setFuture(QtConcurrent::run([read](QPromise<Loaded>& promise) {
        try {
            promise.addResult(Loaded(
                std::make_shared<const Table>(readEitherWay(read, abandonWhen([&] { return promise.isCanceled(); })))));
        } catch (const Refusal& refusal) {
            promise.addResult(Loaded(refusal.message()));
        } catch (const Abandoned&) {
            return; // nobody is waiting for it any more
        }
    }));
}

void Importer::adopt(Measurement measurement)
{
    reportingFailure(m_window, [&] {
        m_session.document.setUp(measuredModel(), settingsFor(std::move(measurement)));
        m_session.playback.seek(limit::duration.max); // at the end, every point is on show
    });
}

} // namespace kinetape
