#include "ui/measured/importer.h"

#include "core/tables/table_file.h"
#include "ui/measured/import_dialog.h"
#include "ui/measured/tape_dialog.h"
#include "ui/system/file_dialogs.h"
#include "ui/system/input.h"
#include "ui/system/messages.h"
#include "ui/system/paths.h"
#include "ui/system/recent_places.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>

#include <utility>

namespace kinetape {

void Importer::browse()
{
    chooseFileToOpen(m_window, tr("Import Measurements"), exportFolder(),
                     tr("Tables (%1);;All files (*)").arg(tablePatterns), [this](const QString& path) { open(path); });
}

void Importer::open(const QString& path)
{
    load({fileNameOf(path), absolutePath(path), std::bind_front(openTables, path)});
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
    const Source* last = m_session.document.lesson().experiment.find(Source::measurementId);
    auto* dialog = new TapeDialog(last ? last->measurement()->typed.value_or(TypedTape()) : TypedTape(), m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { adopt(Source::of(dialog->measurement()), {}); });
    dialog->open();
}

void Importer::load(const TableSource& source)
{
    QDialog* progress = showProgress(m_window, tr("Reading the table…"), tr("Cancel"));
    auto* worker = new PreviewWorker(source, progress);
    connect(progress, &QDialog::finished, progress, [progress, worker] { worker->disconnect(progress); });
    connect(worker, &PreviewWorker::failed, progress, [=, this](const Message& cause) {
        progress->accept();
        showFailure(m_window,
                    Failure({QT_TRANSLATE_NOOP("Core", "Cannot read “%1”: %2"), {source.title, cause.translated()}}));
    });
    connect(worker, &PreviewWorker::made, progress, [=, this](const SharedPreview& first) {
        progress->accept();
        auto* dialog = new ImportDialog(worker, first, m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this,
                [this, dialog] { adopt(dialog->shown().measurements.front(), dialog->shown().otherRuns); });
        dialog->open();
    });
    // The fitted run counts too, since it is kept when a model is set to it.
    worker->request(
        {.room = std::max<std::size_t>(1, mostKeptRuns - m_session.document.lesson().experiment.kept.size())});
}

void Importer::adopt(const Source& points, const std::vector<SharedRun>& others)
{
    const auto assign = [&](Lesson& lesson) {
        lesson.experiment.choose(points);
        // The second run of the file is numbered 2, as far as the numbers are free.
        std::vector<KeptRun> taken = lesson.experiment.kept;
        taken.push_back({});
        // More runs may have been kept while the file was being read.
        for (const SharedRun& run :
             std::span(others).first(std::min(others.size(), mostKeptRuns - lesson.experiment.kept.size()))) {
            const int next = freeNumberAmong(taken);
            lesson.experiment.kept.push_back({run, std::cmp_greater(next, mostKeptRuns) ? 1 : next});
            taken.push_back(lesson.experiment.kept.back());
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
