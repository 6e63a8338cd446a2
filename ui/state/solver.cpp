#include "ui/state/solver.h"

#include "ui/widgets/announce.h"

#include <QDeadlineTimer>
#include <QtConcurrentRun>

namespace kinetape {

Solution Solution::of(const Lesson& lesson, const Solution& last, const Checkpoint& checkpoint)
{
    const SharedRun solved = last.hasRunOf(lesson) ? last.run : solve(*lesson.model, lesson.settings(), checkpoint);
    return {solved, vacuumOf(*solved),
            lesson.has(Option::Twin) ? twinOf(*solved, lesson.twinFrameRate, checkpoint) : Twin()};
}

Solver::Solver()
{
    connect(&m_worker, &QFutureWatcherBase::finished, this, [this] {
        if (m_busy && !m_worker.isCanceled())
            announce(m_worker.future().takeResult());
    });
}

Solver::~Solver()
{
    abandon();
}

void Solver::request(const Lesson& lesson, const Solution& last)
{
    abandon();
    const QDeadlineTimer patience(std::chrono::milliseconds(3), Qt::PreciseTimer);
    try {
        announce(attempt(lesson, last, abandonWhen([&] { return patience.hasExpired(); })));
    } catch (const Abandoned&) {
        m_busy = true;
        m_worker.setFuture(QtConcurrent::run([lesson, last](QPromise<Outcome>& promise) {
            try {
                promise.addResult(attempt(lesson, last, abandonWhen([&] { return promise.isCanceled(); })));
            } catch (const Abandoned&) {
                return; // a later request has taken this one's place
            }
        }));
    }
}

void Solver::abandon()
{
    if (std::exchange(m_busy, false))
        m_worker.cancel();
}

Solver::Outcome Solver::attempt(const Lesson& lesson, const Solution& last, const Checkpoint& checkpoint)
{
    try {
        return Solution::of(lesson, last, checkpoint);
    } catch (const Refusal& refusal) {
        return refusal.message();
    }
}

void Solver::announce(const Outcome& outcome)
{
    m_busy = false;
    if (const auto* solution = std::get_if<Solution>(&outcome))
        emit solved(*solution);
    else
        emit refused(std::get<Message>(outcome));
}

} // namespace kinetape
