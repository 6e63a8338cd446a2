#include "ui/lessons/saving/lesson_saver.h"

#include "core/files/lesson_file.h"
#include "core/files/originals.h"
#include "ui/export/export_folder.h"
#include "ui/lessons/saving/recent_lessons.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/waiting.h"

#include <QApplication>
#include <QPushButton>
#include <QtConcurrentRun>

namespace kinetape {
namespace {

/// "Ramp 2.kinetape" beside "Ramp.kinetape", or the first higher number that is free.
QString freeNameBeside(const QFileInfo& file)
{
    for (int number = 2;; ++number) {
        QString path = file.dir().filePath(file.completeBaseName() + u' ' + QString::number(number) + ".kinetape");
        if (!QFileInfo::exists(path))
            return path;
    }
}

} // namespace

LessonSaver::LessonSaver(const Document& document, QWidget* window) : m_document(document), m_window(window)
{
    connect(&m_worker, &QFutureWatcherBase::finished, this, &LessonSaver::conclude);
}

void LessonSaver::save()
{
    takeTurn([this] { m_origin.path.isEmpty() ? saveAs() : write(m_origin.path, m_origin.fingerprint); });
}

void LessonSaver::saveAs()
{
    takeTurn([this] {
        const QString name = m_origin.nameOf(m_document.lesson());
        chooseFile(m_origin.path.isEmpty()
                       ? lessonFolder().filePath(fileNameFrom(name.isEmpty() ? tr("Lesson") : name) + ".kinetape")
                       : m_origin.path);
    });
}

bool LessonSaver::finish()
{
    while (isWriting()) {
        if (!waitFor(m_worker))
            return false;
    }
    return m_succeeded;
}

void LessonSaver::takeTurn(const std::function<void()>& start)
{
    m_succeeded = false;
    if (isWriting())
        m_waiting.push_back(start);
    else
        start();
}

void LessonSaver::chooseFile(const QString& suggestion)
{
    QFileDialog dialog(m_window, tr("Save Lesson"), suggestion, tr("Kinetape lessons (*.kinetape)"));
    prepareForSaving(dialog);
    dialog.setDefaultSuffix("kinetape");
    while (dialog.exec() == QDialog::Accepted) {
        const QString path = QFileInfo(pathChosenIn(dialog)).absoluteFilePath();
        if (isSameFile(path, m_origin.path))
            return write(path, m_origin.fingerprint);
        if (mayWrite(m_window, path, [this](const QString& file) { protectImportedTables(m_document.lesson(), file); }))
            return write(path, std::nullopt);
    }
}

void LessonSaver::write(const QString& path, const std::optional<Fingerprint>& expected)
{
    m_writing = {m_document.lesson(), path};
    m_worker.setFuture(QtConcurrent::run([writing = *m_writing, expected] {
        try {
            return Outcome{.fingerprint = saveLesson(writing.lesson, writing.path, expected)};
        } catch (const Failure& failure) {
            return Outcome{.failure = failure.message()};
        }
    }));
}

void LessonSaver::conclude()
{
    const Writing writing = *std::exchange(m_writing, std::nullopt);
    const Outcome outcome = m_worker.result();
    const auto waiting = std::exchange(m_waiting, {});
    m_succeeded = outcome.fingerprint.has_value();
    if (outcome.fingerprint) {
        m_origin = {writing.path, *outcome.fingerprint};
        emit saved(writing.lesson);
        for (const auto& start : waiting) // after any other outcome, they would only repeat the message
            takeTurn(start);
    } else if (outcome.failure) {
        showFailure(m_window, Failure(*outcome.failure));
    } else {
        askAboutChange(writing.path);
    }
}

void LessonSaver::askAboutChange(const QString& path)
{
    QMessageBox box(QMessageBox::Warning, QApplication::applicationName(),
                    tr("“%1” has changed since you opened or saved it. Somebody else’s work may be in it, and would be "
                       "lost if you replace it.")
                        .arg(QFileInfo(path).fileName()),
                    QMessageBox::Cancel, m_window);
    box.setTextFormat(Qt::PlainText);
    QPushButton* rename = box.addButton(tr("Save Under Another Name…"), QMessageBox::AcceptRole);
    const QPushButton* replace = box.addButton(tr("Replace"), QMessageBox::DestructiveRole);
    box.setDefaultButton(rename);
    QGuiApplication::setOverrideCursor(Qt::ArrowCursor); // `finish` may be showing the busy one
    box.exec();
    if (box.clickedButton() == rename)
        chooseFile(freeNameBeside(QFileInfo(path)));
    else if (box.clickedButton() == replace)
        write(path, std::nullopt);
    QGuiApplication::restoreOverrideCursor();
}

} // namespace kinetape
