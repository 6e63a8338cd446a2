#include "ui/lessons/lesson_files.h"

#include "core/files/lesson_file.h"
#include "core/models/catalogue.h"
#include "ui/export/export_folder.h"
#include "ui/widgets/messages.h"

#include <QFileDialog>
#include <QSettings>

namespace kinetape {

constexpr auto recentKey = "lessons/recent";

LessonFiles::LessonFiles(Document& document, QWidget* window)
    : QObject(window), m_document(document), m_window(window), m_saved(document.lesson())
{
    m_copyTimer.setSingleShot(true);
    m_copyTimer.setInterval(std::chrono::milliseconds(500));
    connect(&m_copyTimer, &QTimer::timeout, this, &LessonFiles::keepCopy);
    connect(&m_recovery, &Recovery::failed, this, &LessonFiles::warnOfCopy, Qt::SingleShotConnection);
    connect(&document, &Document::edited, this, &LessonFiles::reflect);
    reflect();
}

bool LessonFiles::hasUnsavedWork() const
{
    const Lesson& now = m_document.lesson();
    const auto restrictions = [](const Lesson& lesson) {
        std::map<Id, std::map<Id, Access>> all;
        for (const auto& [model, sheet] : lesson.sheets) {
            if (!sheet.restricted.empty())
                all[model] = sheet.restricted;
        }
        return all;
    };
    const bool isLesson = !m_path.isEmpty() || now.classwork.isSet() || m_saved.classwork.isSet();
    return (isLesson && now.classwork != m_saved.classwork) || (!m_path.isEmpty() && now.kept != m_saved.kept)
        || restrictions(now) != restrictions(m_saved)
        || now.settingsOf(measuredModel()) != m_saved.settingsOf(measuredModel());
}

QStringList LessonFiles::recent()
{
    return QSettings().value(recentKey).toStringList();
}

QString LessonFiles::name() const
{
    return m_path.isEmpty() ? m_document.lesson().classwork.title : QFileInfo(m_path).completeBaseName();
}

QString LessonFiles::folder() const
{
    return recent().isEmpty() ? exportFolder().path() : QFileInfo(recent().front()).path();
}

void LessonFiles::reflect()
{
    const bool unsaved = hasUnsavedWork();
    const QString shown = name().replace("[*]", "[*][*]"); // which is how a title says the marker itself
    m_window->setWindowTitle(shown.isEmpty() ? "Kinetape[*]" : shown + "[*] – Kinetape");
    m_window->setWindowModified(unsaved || (!m_path.isEmpty() && m_document.lesson() != m_saved));
    if (!unsaved)
        m_recovery.discard();
    else if (!m_copyTimer.isActive())
        m_copyTimer.start();
}

void LessonFiles::keepCopy()
{
    if (m_recovery.isWriting())
        m_copyTimer.start();
    else if (hasUnsavedWork())
        m_recovery.keep(m_document.lesson(), m_path);
}

void LessonFiles::warnOfCopy(const QString& cause)
{
    showFailure(
        m_window,
        Failure({QT_TRANSLATE_NOOP("Core", "Your work could not be recovered after a crash, so save it often. %1"),
                 {cause}}));
}

bool LessonFiles::mayLeave()
{
    if (!hasUnsavedWork())
        return true;
    const auto answer = ask(
        m_window, name().isEmpty() ? tr("Save your work on this lesson?") : tr("Save your work on “%1”?").arg(name()),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool LessonFiles::startNew()
{
    if (!mayLeave())
        return false;
    // What is set up becomes the new lesson's start, without the words and locks of any other.
    Lesson lesson = m_document.lesson();
    lesson.classwork = {};
    for (auto& [model, sheet] : lesson.sheets)
        sheet.restricted.clear();
    adopt(lesson, {});
    return true;
}

bool LessonFiles::close()
{
    if (!mayLeave())
        return false;
    const Model* model = m_document.lesson().model;
    adopt({model->replay ? &firstSight() : model}, {});
    return true;
}

bool LessonFiles::open(const QString& path)
{
    const bool isBuiltIn = builtInLessons().contains(path);
    bool opened = false;
    reportingFailure(m_window, [&] {
        const Lesson lesson =
            openLesson(path); // first, because a file that cannot be opened should not cost a question
        const bool mayBeSavedOver = hasUnsavedWork();
        opened = mayLeave();
        if (opened)
            adopt(mayBeSavedOver ? openLesson(path) : lesson, isBuiltIn ? QString() : path);
    });
    return opened;
}

void LessonFiles::browse()
{
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Open"), folder(), tr("Lessons and tables (*.kinetape *.csv *.txt *.tsv);;All files (*)"));
    if (!path.isEmpty())
        emit chosen(path);
}

void LessonFiles::adopt(const Lesson& lesson, const QString& path)
{
    m_document.open(lesson);
    settle(path);
}

bool LessonFiles::save()
{
    return m_path.isEmpty() ? saveAs() : saveTo(m_path);
}

bool LessonFiles::saveAs()
{
    const QString suggested =
        m_path.isEmpty() ? QDir(folder()).filePath(fileNameFrom(name().isEmpty() ? tr("Lesson") : name()) + ".kinetape")
                         : m_path;
    QFileDialog dialog(m_window, tr("Save Lesson"), suggested, tr("Kinetape lessons (*.kinetape)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("kinetape");
    const QString path = dialog.exec() == QDialog::Accepted ? pathChosenIn(dialog) : QString();
    return !path.isEmpty() && saveTo(path);
}

bool LessonFiles::saveTo(const QString& path)
{
    return reportingFailure(m_window, [&] {
        saveLesson(m_document.lesson(), path);
        settle(path);
    });
}

void LessonFiles::settle(const QString& path)
{
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_saved = m_document.lesson();
    if (!m_path.isEmpty()) {
        QStringList paths = QStringList(m_path) + recent();
        paths.removeDuplicates();
        QSettings().setValue(recentKey, paths.mid(0, 8));
    }
    reflect();
}

void LessonFiles::translate()
{
    if (m_path.isEmpty()) // a file does not change with the language, so then there is something to save
        m_saved.translate();
    m_document.translate();
}

void LessonFiles::offerRecovery()
{
    for (const Recovery::Orphan& orphan : Recovery::orphans()) {
        bool recovered = false;
        const bool readable = reportingFailure(m_window, [&] {
            const Lesson lesson = openLesson(orphan.copy);
            const QString title =
                orphan.path.isEmpty() ? lesson.classwork.title : QFileInfo(orphan.path).completeBaseName();
            const auto answer = ask(
                m_window,
                title.isEmpty() ? tr("Kinetape closed before your work was saved. Open that work?")
                                : tr("Kinetape closed before your work on “%1” was saved. Open that work?").arg(title),
                QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Open);
            recovered = answer == QMessageBox::Open;
            if (recovered) {
                adopt(lesson, orphan.path);
                m_saved = {lesson.model}; // none of it is in its file yet
                m_recovery.keep(lesson, m_path);
                reflect();
            }
            if (answer != QMessageBox::Cancel)
                orphan.remove();
        });
        if (!readable) // set aside, so that it is neither lost nor reported at every start
            QFile::rename(orphan.copy, orphan.copy + ".damaged");
        if (recovered)
            return;
    }
}

} // namespace kinetape
