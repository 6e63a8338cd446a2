#include "ui/lessons/saving/recovery.h"

#include "core/files/lesson_file.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/waiting.h"

#include <QtConcurrentRun>

namespace kinetape {
namespace {

QString recoveryQuestion(const QString& name, bool mayBeInUse)
{
    if (mayBeInUse)
        return name.isEmpty()
                 ? Recovery::tr("You left unsaved work on another computer. Open that work here?")
                 : Recovery::tr("You left unsaved work on “%1” on another computer. Open that work here?").arg(name);
    return name.isEmpty()
             ? Recovery::tr("Kinetape closed before your work was saved. Open that work?")
             : Recovery::tr("Kinetape closed before your work on “%1” was saved. Open that work?").arg(name);
}

} // namespace

void Recovery::keep(const Lesson& lesson, const Origin& origin)
{
    m_hasCopy = true;
    m_writing = QtConcurrent::run(&m_worker, [this, lesson, origin] {
        try {
            m_copy.write(lesson, origin);
            dismissRecovered();
        } catch (const Failure& failure) {
            emit failed(failure.message().translated());
        }
    });
}

void Recovery::discard()
{
    if (!std::exchange(m_hasCopy, false))
        return;
    m_worker.start([this] {
        m_copy.remove();
        dismissRecovered();
    });
}

void Recovery::dismissRecovered()
{
    if (const auto recovered = std::exchange(m_recovered, nullptr))
        recovered->dismiss();
}

std::optional<std::pair<Lesson, Origin>> Recovery::offer(QWidget* window)
{
    for (const std::shared_ptr<RecoveryCopy>& copy : RecoveryCopy::leftBehind()) {
        Lesson lesson;
        if (!reportingFailure(window, [&] { waitForWorker([&] { lesson = openLesson(copy->path()); }); })) {
            copy->setAside(); // so that it is neither lost nor reported at every start
            continue;
        }
        const Origin origin = copy->origin();
        const auto answer = ask(window, recoveryQuestion(origin.nameOf(lesson), copy->mayBeInUse()),
                                QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Open);
        if (answer == QMessageBox::Discard)
            copy->dismiss();
        if (answer == QMessageBox::Open) {
            discard();
            finish();
            m_recovered = copy;
            keep(lesson, origin);
            return std::pair(lesson, origin);
        }
    }
    return std::nullopt;
}

} // namespace kinetape
