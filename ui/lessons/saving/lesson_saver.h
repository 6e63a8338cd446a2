// Save and Save As. A worker writes the lesson, and never over a file that has changed without a question first.
#pragma once

#include "ui/state/document.h"
#include "ui/system/lesson_storage.h"
#include "ui/system/worker.h"

#include <QWidget>

#include <deque>

namespace kinetape {

class LessonSaver : public QObject {
    Q_OBJECT

public:
    LessonSaver(const Document& document, QWidget* window) : m_document(document), m_window(window) {}

    const Origin& origin() const { return m_origin; }
    void setOrigin(const Origin& origin) { m_origin = origin; }

    /// These return before the lesson is written. One that is asked for during another takes its turn.
    void save();
    void saveAs();
    /// From when a save is asked for until it ends, with its questions.
    bool isSaving() const { return !m_saves.empty(); }
    bool isWriting() const { return m_worker.isBusy(); }
    /// Calls `then` once the saves under way are written, which may be at once, and never if one fails or is cancelled.
    /// It takes the place of any continuation that is still waiting.
    void afterSaving(const std::function<void()>& then);

signals:
    /// The document may have been edited since.
    void saved(const kinetape::Lesson& written);

private:
    void takeTurn(const std::function<void()>& start);
    void endTurn(bool isSaved);
    void chooseFile(const QString& suggestion);
    QString suggestedPath() const;
    void write(const QString& path, const std::optional<Fingerprint>& expected);
    void askAboutChange(const QString& path);

    const Document& m_document;
    QWidget* m_window;
    Origin m_origin;
    std::deque<std::function<void()>> m_saves; // how each starts; the first is under way
    std::function<void()> m_afterSaving;
    Worker m_worker;
};

} // namespace kinetape
