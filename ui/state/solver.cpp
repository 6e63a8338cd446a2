#include "ui/state/solver.h"

#include <QDeadlineTimer>
#include <QtConcurrentRun>

namespace kinetape {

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

void Solver::request(const Model& model, const Settings& settings)
{
    abandon();
    const QDeadlineTimer patience(std::chrono::milliseconds(3), Qt::PreciseTimer);
    try {
        announce(attempt(model, settings, abandonWhen([&] { return patience.hasExpired(); })));
    } catch (const Abandoned&) {
        m_busy = true;
        m_worker.setFuture(QtConcurrent::run([&model, settings](QPromise<Outcome>& promise) {
            try {
                promise.addResult(attempt(model, settings, abandonWhen([&] { return promise.isCanceled(); })));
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

Solver::Outcome Solver::attempt(const Model& model, const Settings& settings, const Checkpoint& checkpoint)
{
    try {
        return solve(model, settings, checkpoint);
    } catch (const Refusal& refusal) {
        return refusal.message();
    }
}

void Solver::announce(const Outcome& outcome)
{
    m_busy = false;
    if (const auto* run = std::get_if<SharedRun>(&outcome))
        emit solved(*run);
    else
        emit refused(std::get<Message>(outcome));
}

} // namespace kinetape
