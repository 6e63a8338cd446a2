// New, Open, Close and Quit, and never losing unsaved work on the way.
#pragma once

#include "ui/lessons/saving/lesson_saver.h"
#include "ui/lessons/saving/recovery.h"
#include "ui/lessons/saving/unsaved_work.h"

#include <QPointer>
#include <QTimer>

namespace kinetape {

class LessonFiles : public QObject {
    Q_OBJECT

public:
    LessonFiles(Document& document, QWidget* window);

    bool hasUnsavedWork() const { return m_work.exists(); }
    /// Whether a lesson is being read or saved in the background.
    bool isBusy() const { return m_reader.isBusy() || m_saver.isWriting() || m_recovery.isReading(); }
    LessonSaver& saver() { return m_saver; }

    /// Each of these waits for any save and asks about unsaved work, so it may go ahead later or never.
    /// Each takes the place of an earlier one that has not gone ahead yet.
    void startNew(const std::function<void()>& then);
    void close();
    void open(const QString& path);
    /// Returns whether the window may close now. If not, `tryAgain` is called once it may.
    bool requestQuit(const std::function<void()>& tryAgain);

    /// Brings the recovery copy up to date, for when the program may be ended without a chance to ask.
    void keepCopyNow();
    void offerRecovery(const std::function<void()>& then = [] {});
    /// Shows a lesson that has just been read, with no questions.
    void adopt(const Lesson& lesson, const Origin& origin);
    /// Brings the open lesson into a new language.
    void translate();

private:
    /// Whether there is unsaved work of the kind that a request would lose.
    using Risk = bool (UnsavedWork::*)() const;

    void dropRequest();
    /// Drops any earlier request, and calls `proceed` once the saves are written.
    void request(const std::function<void()>& proceed);
    /// The same, but only once no work would be lost without the user's consent.
    void leave(const std::function<void()>& proceed, Risk risk = &UnsavedWork::exists);
    void read(const QString& path);
    void recover(const SharedCopy& copy, const StoredLesson& work);
    void show(const Lesson& lesson, const Origin& origin, const UnsavedWork& work);
    void noteSave(const Lesson& written);
    void refresh();
    void keepCopy();
    QString name() const { return m_saver.origin().nameOf(m_document.lesson()); }

    Document& m_document;
    QWidget* m_window;
    UnsavedWork m_work;
    std::optional<Lesson> m_givenUp; // as it was when the user agreed to quit
    QPointer<QWidget> m_question;
    LessonSaver m_saver;
    Recovery m_recovery;
    QTimer m_copyTimer;
    Worker m_reader;
};

} // namespace kinetape
