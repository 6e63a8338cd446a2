#include "ui/measured/importer.h"

#include "core/files/input.h"
#include "core/tables/table_file.h"
#include "ui/export/export_folder.h"
#include "ui/measured/import_dialog.h"
#include "ui/measured/tape_dialog.h"
#include "ui/widgets/messages.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QProgressDialog>

#include <utility>

namespace kinetape {

void Importer::browse()
{
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Import Measurements"), exportFolder().path(),
                                                      tr("Tables (%1);;All files (*)").arg(tablePatterns));
    if (!path.isEmpty())
        open(path);
}

void Importer::open(const QString& path)
{
    const QFileInfo file(path);
    load({file.fileName(), file.absoluteFilePath(), std::bind_front(openTables, path)});
}

void Importer::paste()
{
    const auto read = [bytes = QApplication::clipboard()->text().toUtf8()](const Choices& choices,
                                                                           const Checkpoint& checkpoint) {
        QBuffer buffer;
        buffer.setData(bytes);
        buffer.open(QIODevice::ReadOnly);
        return readTables(buffer, choices, checkpoint);
    };
    load({tr("Pasted table"), {}, read});
}

void Importer::typeTape()
{
    const Settings last = m_session.document.lesson().settingsOf(measuredModel());
    auto* dialog =
        new TapeDialog(std::get<SharedMeasurement>(last.value("points"))->typed.value_or(TypedTape()), m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { adopt(settingsFor(dialog->measurement()), {}); });
    dialog->open();
}

void Importer::load(const TableSource& source)
{
    auto* progress = new QProgressDialog(tr("Reading the table…"), tr("Cancel"), 0, 0, m_window);
    progress->setMinimumDuration(300);
    progress->setValue(0);
    auto* worker = new PreviewWorker(source, progress);
    const auto stopWaiting = [progress, worker] {
        worker->disconnect(progress);
        progress->reset();
        progress->deleteLater();
    };
    connect(progress, &QProgressDialog::canceled, progress, stopWaiting);
    connect(worker, &PreviewWorker::failed, progress, [=, this](const Message& cause) {
        stopWaiting();
        showFailure(m_window,
                    Failure({QT_TRANSLATE_NOOP("Core", "Cannot read “%1”: %2"), {source.title, cause.translated()}}));
    });
    connect(worker, &PreviewWorker::made, progress, [=, this](const SharedPreview& first) {
        stopWaiting();
        auto* dialog = new ImportDialog(worker, first, m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog] { adopt(dialog->shown().measurements.front(), dialog->shown().otherRuns); });
        dialog->open();
    });
    // The fitted run counts too, since it is kept when a model is set to it.
    worker->request({.room = std::max<std::size_t>(1, mostKeptRuns - m_session.document.lesson().kept.size())});
}

void Importer::adopt(const Settings& points, const std::vector<SharedRun>& others)
{
    const auto assign = [&](Lesson& lesson) {
        lesson.model = &measuredModel();
        lesson.sheet().settings = points;
        // The second run of the file is numbered 2, as far as the numbers are free.
        std::vector<KeptRun> taken = lesson.kept;
        taken.push_back({});
        // More runs may have been kept while the file was being read.
        for (const SharedRun& run :
             std::span(others).first(std::min(others.size(), mostKeptRuns - lesson.kept.size()))) {
            const int next = freeNumberAmong(taken);
            lesson.kept.push_back({run, std::cmp_greater(next, mostKeptRuns) ? 1 : next});
            taken.push_back(lesson.kept.back());
        }
    };
    m_session.document.edit(assign, Change::FreshStart);
    // At the end, every point is on show. A long run is solved on a worker, and is not there yet.
    const auto goToEnd = [this] { m_session.playback.seek(limit::duration.max); };
    if (m_session.document.isStale())
        connect(&m_session.document, &Document::runsChanged, this, goToEnd, Qt::SingleShotConnection);
    else
        goToEnd();
}

} // namespace kinetape
