// New, Open and Save, and never losing unsaved work on the way.
#pragma once

#include "ui/lessons/recovery.h"
#include "ui/state/document.h"

#include <QTimer>
#include <QWidget>

namespace kinetape {

class LessonFiles : public QObject {
    Q_OBJECT

public:
    LessonFiles(Document& document, QWidget* window);

    /// Writing, answers, sketches, locks and measurements are work, as are the kept runs of a file. Moving sliders is
    /// not.
    bool hasUnsavedWork() const;
    static QStringList recent();

    /// Each of these returns whether it went ahead, having asked about unsaved work first.
    bool startNew();
    bool close();
    bool open(const QString& path);
    bool mayLeave();
    bool save();
    bool saveAs();
    void browse();

    /// Shows a lesson that has already been read. `path` is empty for one that has no file.
    void adopt(const Lesson& lesson, const QString& path);
    void offerRecovery();
    /// Brings the open lesson into a new language.
    void translate();

signals:
    /// In the Open dialog, where it may be a table.
    void chosen(const QString& path);

private:
    bool saveTo(const QString& path);
    void settle(const QString& path);
    void reflect();
    void keepCopy();
    void warnOfCopy(const QString& cause);
    QString name() const;
    QString folder() const;

    Document& m_document;
    QWidget* m_window;
    QString m_path;
    Lesson m_saved;
    Recovery m_recovery;
    QTimer m_copyTimer;
};

} // namespace kinetape
