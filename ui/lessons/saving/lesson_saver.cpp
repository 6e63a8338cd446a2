#include "ui/lessons/saving/lesson_saver.h"

#include "ui/system/file_dialogs.h"
#include "ui/system/messages.h"
#include "ui/system/originals.h"
#include "ui/system/paths.h"
#include "ui/system/recent_places.h"

#include <utility>

namespace kinetape {

void LessonSaver::save()
{
    takeTurn(
        [this] { m_origin.path.isEmpty() ? chooseFile(suggestedPath()) : write(m_origin.path, m_origin.fingerprint); });
}

void LessonSaver::saveAs()
{
    takeTurn([this] { chooseFile(suggestedPath()); });
}

void LessonSaver::afterSaving(const std::function<void()>& then)
{
    if (!isSaving())
        return then();
    m_afterSaving = then;
    m_window->setCursor(Qt::BusyCursor);
}

void LessonSaver::takeTurn(const std::function<void()>& start)
{
    m_saves.push_back(start);
    if (m_saves.size() == 1)
        start();
}

void LessonSaver::endTurn(bool isSaved)
{
    m_saves.pop_front();
    if (isSaved && isSaving())
        return m_saves.front()();
    m_saves.clear(); // after a failure, the rest would only repeat its message
    m_window->unsetCursor();
    if (const auto then = std::exchange(m_afterSaving, {}); then && isSaved)
        then();
}

QString LessonSaver::suggestedPath() const
{
    if (!m_origin.path.isEmpty())
        return m_origin.path;
    const QString name = m_origin.nameOf(m_document.lesson());
    return absolutePath(fileNameFrom(name.isEmpty() ? tr("Lesson") : name) + ".kinetape", lessonFolder());
}

void LessonSaver::chooseFile(const QString& suggestion)
{
    const auto chosen = [this](const SaveTarget& target) {
        if (isSameFile(target.path, m_origin.path))
            return write(target.path, m_origin.fingerprint);
        confirmWriting(
            m_window, target.path, [this](const QString& path) { protectImportedTables(m_document.lesson(), path); },
            [this, path = target.path](bool mayWrite) { mayWrite ? write(path, std::nullopt) : chooseFile(path); });
    };
    chooseFileToSave(m_window, tr("Save Lesson"), {tr("Kinetape lessons (*.kinetape)")}, {suggestion}, chosen,
                     [this] { endTurn(false); });
}

void LessonSaver::write(const QString& path, const std::optional<Fingerprint>& expected)
{
    const auto lesson = std::make_shared<const Lesson>(m_document.lesson());
    const auto done = [this, lesson, path](const std::optional<Fingerprint>& written) {
        if (!written)
            return askAboutChange(path);
        m_origin = {path, *written};
        emit saved(*lesson);
        endTurn(true);
    };
    m_worker.start([=](const Task&) { return saveLesson(*lesson, path, expected); }, done,
                   [this](const Failure& failure) {
                       endTurn(false);
                       showFailure(m_window, failure);
                   });
}

void LessonSaver::askAboutChange(const QString& path)
{
    const QString warning =
        tr("“%1” has changed since you opened or saved it. Somebody else’s work may be in it, and would be "
           "lost if you replace it.")
            .arg(fileNameOf(path));
    askKeepOrDiscard(m_window, warning, tr("Save Under Another Name…"), tr("Replace"), [this, path](Decision decision) {
        switch (decision) {
        case Decision::Keep: return chooseFile(freeNameBeside(path, "kinetape"));
        case Decision::Discard: return write(path, std::nullopt);
        case Decision::Cancel: return endTurn(false);
        }
    });
}

} // namespace kinetape
