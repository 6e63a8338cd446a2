#include "ui/lessons/saving/recovery.h"

#include "ui/system/messages.h"

#include <utility>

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

Recovery::~Recovery()
{
    if (m_hasCopy || isWriting())
        m_writer.runNow(updateTo(std::nullopt));
}

void Recovery::keep(const StoredLesson& work)
{
    updateInBackground(work);
}

void Recovery::discard()
{
    if (m_hasCopy)
        updateInBackground(std::nullopt);
}

void Recovery::keepNow(const StoredLesson& work)
{
    try {
        m_writer.runNow(updateTo(work));
    } catch (const Failure& failure) {
        warnOnce(failure);
    }
}

std::function<void()> Recovery::updateTo(const std::optional<StoredLesson>& work)
{
    m_hasCopy = work.has_value();
    return [work, copy = m_copy, recovered = m_recovered] {
        work ? copy->write(work->lesson, work->origin) : copy->remove();
        if (recovered)
            recovered->dismiss();
    };
}

void Recovery::updateInBackground(const std::optional<StoredLesson>& work)
{
    m_writer.start([update = updateTo(work)](const Task&) { update(); }, [this] { m_recovered.reset(); },
                   [this](const Failure& failure) { warnOnce(failure); });
}

void Recovery::warnOnce(const Failure& failure)
{
    const Text warning =
        QT_TRANSLATE_NOOP("Core", "Your work could not be recovered after a crash, so save it often. %1");
    if (!std::exchange(m_hasWarned, true))
        showFailure(m_window, Failure({warning, {failure.message().translated()}}));
}

void Recovery::offer(std::vector<SharedCopy> copies, const std::function<void()>& then)
{
    if (copies.empty())
        return then();
    const SharedCopy copy = copies.front();
    copies.erase(copies.begin());
    const auto offerTheRest = [this, copies, then] { offer(copies, then); };
    const auto ask = [=, this](const StoredLesson& work) {
        const QString question = recoveryQuestion(work.origin.nameOf(work.lesson), copy->mayBeInUse());
        askOpenOrDiscard(m_window, question, [=, this](Decision decision) {
            if (decision == Decision::Discard)
                copy->dismiss();
            if (decision != Decision::Keep)
                return offerTheRest();
            emit wanted(copy, work);
            then();
        });
    };
    const auto setAside = [=, this](const Failure& failure) {
        copy->setAside(); // so that it is neither lost nor reported at every start
        showFailure(m_window, failure, offerTheRest);
    };
    m_reader.start(
        [copy](const Task&) {
            return StoredLesson{openLesson(copy->path()), copy->origin()};
        },
        ask, setAside);
}

void Recovery::takeOver(const SharedCopy& copy, const StoredLesson& work)
{
    m_recovered = copy;
    keep(work);
}

} // namespace kinetape
