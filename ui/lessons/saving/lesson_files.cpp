#include "ui/lessons/saving/lesson_files.h"

#include "core/models/catalogue.h"
#include "ui/system/messages.h"
#include "ui/system/paths.h"
#include "ui/system/recent_places.h"

#include <utility>

namespace kinetape {

LessonFiles::LessonFiles(Document& document, QWidget* window)
    : QObject(window), m_document(document), m_window(window), m_work(document.lesson()), m_saver(document, window),
      m_recovery(window)
{
    m_copyTimer.setSingleShot(true);
    m_copyTimer.setInterval(std::chrono::milliseconds(500));
    connect(&m_copyTimer, &QTimer::timeout, this, &LessonFiles::keepCopy);
    connect(&m_recovery, &Recovery::wanted, this, &LessonFiles::recover);
    connect(&m_saver, &LessonSaver::saved, this, &LessonFiles::noteSave);
    connect(&document, &Document::edited, this, &LessonFiles::refresh);
    refresh();
}

void LessonFiles::refresh()
{
    m_work.noteEdit(m_document.lesson());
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
        m_recovery.keep({m_document.lesson(), m_saver.origin()});
}

void LessonFiles::keepCopyNow()
{
    if (hasUnsavedWork())
        m_recovery.keepNow({m_document.lesson(), m_saver.origin()});
}

void LessonFiles::noteSave(const Lesson& written)
{
    m_work.noteSave(written);
    m_recovery.discard();
    rememberLesson(m_saver.origin().path);
    refresh();
}

void LessonFiles::dropRequest()
{
    m_reader.cancel();
    m_window->unsetCursor();
    if (QWidget* question = std::exchange(m_question, nullptr))
        question->close();
}

void LessonFiles::request(const std::function<void()>& proceed)
{
    dropRequest();
    m_saver.afterSaving(proceed);
}

void LessonFiles::leave(const std::function<void()>& proceed, Risk risk)
{
    request([=, this] {
        if (!std::invoke(risk, m_work))
            return proceed();
        const QString question = name().isEmpty() ? tr("Save your work?") : tr("Save your work on “%1”?").arg(name());
        m_question = askSaveOrDiscard(m_window, question, [=, this, asked = m_document.lesson()](Decision decision) {
            m_question = nullptr;
            if (decision == Decision::Discard && asked == m_document.lesson() && !m_saver.isSaving())
                return proceed();
            if (decision == Decision::Keep)
                m_saver.save();
            if (decision != Decision::Cancel)
                leave(proceed, risk); // which asks again if there has been an edit in the meantime
        });
    });
}

bool LessonFiles::requestQuit(const std::function<void()>& tryAgain)
{
    if (!m_saver.isSaving() && (!hasUnsavedWork() || m_givenUp == m_document.lesson())) {
        dropRequest();
        return true;
    }
    leave([this, tryAgain] {
        m_givenUp = m_document.lesson();
        tryAgain();
    });
    return false;
}

void LessonFiles::startNew(const std::function<void()>& then)
{
    // What is set up becomes the new lesson's start, with its runs but without the words and locks of any other.
    const auto start = [this, then] {
        const Lesson blank = m_work.startNewLesson();
        m_recovery.discard();
        show(blank, {}, m_work);
        then();
    };
    leave(start, &UnsavedWork::existsBesidesRuns);
}

void LessonFiles::close()
{
    leave([this] {
        const Model* model = m_document.lesson().source().model();
        adopt(Lesson::of(Source::of(model ? *model : startingModel())), {});
    });
}

void LessonFiles::open(const QString& path)
{
    // The reading comes first, because a file that cannot be opened should not cost a question.
    request([this, path] { read(path); });
}

void LessonFiles::read(const QString& path)
{
    const auto done = [this, path, before = m_saver.origin()](const StoredLesson& file) {
        leave([=, this] {
            const bool wasSavedOver = m_saver.origin() != before && isSameFile(m_saver.origin().path, path);
            wasSavedOver ? read(path) : adopt(file.lesson, file.origin);
        });
    };
    m_window->setCursor(Qt::BusyCursor);
    m_reader.start([path](const Task&) { return openStoredLesson(path); }, done,
                   [this](const Failure& failure) {
                       m_window->unsetCursor();
                       showFailure(m_window, failure);
                   });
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

void LessonFiles::offerRecovery(const std::function<void()>& then)
{
    m_recovery.offer(RecoveryCopy::leftBehind(), then);
}

void LessonFiles::recover(const SharedCopy& copy, const StoredLesson& work)
{
    leave([=, this] {
        show(work.lesson, work.origin, UnsavedWork::allOf(work.lesson));
        m_recovery.takeOver(copy, work);
    });
}

} // namespace kinetape
