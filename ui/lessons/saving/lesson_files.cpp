#include "ui/lessons/saving/lesson_files.h"

#include "core/files/input.h"
#include "core/files/lesson_file.h"
#include "core/models/catalogue.h"
#include "ui/lessons/saving/recent_lessons.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/waiting.h"

#include <QFileDialog>

namespace kinetape {

LessonFiles::LessonFiles(Document& document, QWidget* window)
    : QObject(window), m_document(document), m_window(window), m_work(document.lesson()), m_saver(document, window)
{
    m_copyTimer.setSingleShot(true);
    m_copyTimer.setInterval(std::chrono::milliseconds(500));
    connect(&m_copyTimer, &QTimer::timeout, this, &LessonFiles::keepCopy);
    connect(&m_recovery, &Recovery::failed, this, &LessonFiles::warnOfCopy, Qt::SingleShotConnection);
    connect(&m_saver, &LessonSaver::saved, this, &LessonFiles::noteSave);
    connect(&document, &Document::edited, this, &LessonFiles::refresh);
    refresh();
}

void LessonFiles::refresh()
{
    m_work.noteEdit(m_document.lesson(), m_document.isTeaching());
    const bool unsaved = hasUnsavedWork();
    const QString shown = name().replace("[*]", "[*][*]"); // which is how a title says the marker itself
    m_window->setWindowTitle(shown.isEmpty() ? "Kinetape[*]" : shown + "[*] – Kinetape");
    m_window->setWindowModified(unsaved || (!m_saver.origin().path.isEmpty() && m_work.differsFromSaved()));
    if (!unsaved)
        m_recovery.discard();
    else if (!m_copyTimer.isActive())
        m_copyTimer.start();
}

void LessonFiles::keepCopy()
{
    if (m_recovery.isWriting() || m_saver.isWriting())
        m_copyTimer.start();
    else if (hasUnsavedWork())
        m_recovery.keep(m_document.lesson(), m_saver.origin());
}

void LessonFiles::keepCopyNow()
{
    if (hasUnsavedWork())
        m_recovery.keep(m_document.lesson(), m_saver.origin());
    m_recovery.finish();
}

void LessonFiles::warnOfCopy(const QString& cause)
{
    showFailure(
        m_window,
        Failure({QT_TRANSLATE_NOOP("Core", "Your work could not be recovered after a crash, so save it often. %1"),
                 {cause}}));
}

bool LessonFiles::askToSave()
{
    const auto answer =
        ask(m_window, name().isEmpty() ? tr("Save your work?") : tr("Save your work on “%1”?").arg(name()),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool LessonFiles::mayQuit()
{
    // Logging out asks first and closes the window afterwards, which must not ask again.
    if (!finishSaving() || (m_givenUp != m_document.lesson() && !mayLeave()))
        return false;
    m_givenUp = m_document.lesson();
    return true;
}

bool LessonFiles::save()
{
    m_saver.save();
    return m_saver.finish();
}

void LessonFiles::noteSave(const Lesson& written)
{
    m_work.noteSave(written);
    m_recovery.discard();
    rememberLesson(m_saver.origin().path);
    refresh();
}

bool LessonFiles::startNew()
{
    // What is set up becomes the new lesson's start, with its runs but without the words and locks of any other.
    if (!finishSaving() || (m_work.existsBesidesRuns() && !askToSave()))
        return false;
    const Lesson blank = withoutClasswork(m_document.lesson());
    m_work.noteNewLesson(blank);
    m_recovery.discard();
    show(blank, {}, m_work);
    return true;
}

bool LessonFiles::close()
{
    if (!mayLeave())
        return false;
    const Model* model = m_document.lesson().model;
    adopt({model->replay ? &startingModel() : model}, {});
    return true;
}

bool LessonFiles::open(const QString& path)
{
    bool opened = false;
    reportingFailure(m_window, [&] {
        std::pair<Lesson, Fingerprint> file;
        const auto read = [&] { waitForWorker([&] { file = openLessonWithFingerprint(path); }); };
        if (!finishSaving())
            return;
        read(); // first, because a file that cannot be opened should not cost a question
        if (hasUnsavedWork()) {
            if (!askToSave())
                return;
            if (!hasUnsavedWork()) // then it was saved, perhaps in this very file
                read();
        }
        const auto& [lesson, fingerprint] = file;
        adopt(lesson,
              builtInLessons().contains(path) ? Origin() : Origin{QFileInfo(path).absoluteFilePath(), fingerprint});
        opened = true;
    });
    return opened;
}

void LessonFiles::browse()
{
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Open"), lessonFolder().path(),
                                     tr("Lessons and tables (*.kinetape %1);;All files (*)").arg(tablePatterns));
    if (!path.isEmpty())
        emit chosen(path);
}

void LessonFiles::adopt(const Lesson& lesson, const Origin& origin)
{
    show(lesson, origin, UnsavedWork(lesson));
}

void LessonFiles::show(const Lesson& lesson, const Origin& origin, const UnsavedWork& work)
{
    m_work = work;
    m_givenUp.reset();
    m_saver.setOrigin(origin);
    if (!origin.path.isEmpty())
        rememberLesson(origin.path);
    m_document.open(lesson);
    refresh();
}

void LessonFiles::translate()
{
    if (m_saver.origin().path.isEmpty()) // a file does not change with the language, so then there is something to save
        m_work.translate();
    m_document.translate();
}

void LessonFiles::offerRecovery()
{
    if (const auto recovered = m_recovery.offer(m_window))
        show(recovered->first, recovered->second, UnsavedWork::allOf(recovered->first));
}

} // namespace kinetape
