// New, Open and Close, and never losing unsaved work on the way.
#pragma once

#include "ui/lessons/saving/lesson_saver.h"
#include "ui/lessons/saving/recovery.h"
#include "ui/lessons/saving/unsaved_work.h"

#include <QTimer>

namespace kinetape {

class LessonFiles : public QObject {
    Q_OBJECT

public:
    LessonFiles(Document& document, QWidget* window);

    bool hasUnsavedWork() const { return m_work.exists(); }
    LessonSaver& saver() { return m_saver; }

    /// Each of these returns whether it went ahead, having waited for any save and asked about unsaved work first.
    bool startNew();
    bool close();
    bool open(const QString& path);
    bool mayQuit();
    /// Returns once the lesson is written, or is not going to be.
    bool save();
    void browse();
    /// Brings the recovery copy up to date, for when the program may be ended without a chance to ask.
    void keepCopyNow();

    /// Shows a lesson that has just been read.
    void adopt(const Lesson& lesson, const Origin& origin);
    void offerRecovery();
    /// Brings the open lesson into a new language.
    void translate();

signals:
    /// In the Open dialog, where it may be a table.
    void chosen(const QString& path);

private:
    bool finishSaving() { return !m_saver.isWriting() || m_saver.finish(); }
    bool mayLeave() { return finishSaving() && (!hasUnsavedWork() || askToSave()); }
    bool askToSave();
    void show(const Lesson& lesson, const Origin& origin, const UnsavedWork& work);
    void noteSave(const Lesson& written);
    void refresh();
    void keepCopy();
    void warnOfCopy(const QString& cause);
    QString name() const { return m_saver.origin().nameOf(m_document.lesson()); }

    Document& m_document;
    QWidget* m_window;
    UnsavedWork m_work;
    std::optional<Lesson> m_givenUp; // as it was when the user last agreed to quit
    LessonSaver m_saver;
    Recovery m_recovery;
    QTimer m_copyTimer;
};

} // namespace kinetape
