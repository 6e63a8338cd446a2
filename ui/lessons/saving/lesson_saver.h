// Save and Save As. A worker writes the lesson, and never over a file that has changed without a question first.
#pragma once

#include "ui/lessons/saving/origin.h"
#include "ui/state/document.h"

#include <QFutureWatcher>
#include <QWidget>

#include <deque>

namespace kinetape {

class LessonSaver : public QObject {
    Q_OBJECT

public:
    LessonSaver(const Document& document, QWidget* window);
    ~LessonSaver() override { m_worker.waitForFinished(); }
    Q_DISABLE_COPY_MOVE(LessonSaver)

    const Origin& origin() const { return m_origin; }
    void setOrigin(const Origin& origin) { m_origin = origin; }

    /// These return before the lesson is written. One that is asked for during another takes its turn.
    void save();
    void saveAs();
    bool isWriting() const { return m_writing.has_value(); }
    /// Waits for the saves under way. Returns false if the last of them failed or was cancelled.
    bool finish();

signals:
    /// The document may have been edited since.
    void saved(const kinetape::Lesson& written);

private:
    /// What was written, or what went wrong. With neither, the file had changed and was left alone.
    struct Outcome {
        std::optional<Fingerprint> fingerprint;
        std::optional<Message> failure;
    };
    struct Writing {
        Lesson lesson;
        QString path;
    };

    void takeTurn(const std::function<void()>& start);
    void chooseFile(const QString& suggestion);
    void write(const QString& path, const std::optional<Fingerprint>& expected);
    void conclude();
    void askAboutChange(const QString& path);

    const Document& m_document;
    QWidget* m_window;
    Origin m_origin;
    std::optional<Writing> m_writing;
    std::deque<std::function<void()>> m_waiting;
    bool m_succeeded = false;
    QFutureWatcher<Outcome> m_worker;
};

} // namespace kinetape
