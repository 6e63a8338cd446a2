#include "ui/state/solver.h"

#include <QDeadlineTimer>

namespace kinetape {

void Solver::request(const Lesson& lesson, const Solution& last)
{
    abandon();
    const QDeadlineTimer patience(std::chrono::milliseconds(3), Qt::PreciseTimer);
    Solution solution;
    try {
        solution = Solution::of(lesson, last, cancelWhen([&] { return patience.hasExpired(); }));
    } catch (const Refusal& refusal) {
        emit refused(refusal.message());
        return;
    } catch (const Cancelled&) {
        m_worker.start([lesson, last](const Task& task) { return Solution::of(lesson, last, task.checkpoint); },
                       [this](const Solution& late) { emit solved(late); },
                       [this](const Failure& failure) { emit refused(failure.message()); });
        return;
    }
    emit solved(solution);
}

} // namespace kinetape
