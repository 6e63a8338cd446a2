#include "ui/system/worker.h"

#include <QCoreApplication>
#include <QThreadPool>

#include <atomic>
#include <deque>
#include <future>
#include <mutex>

namespace kinetape {

/// Requests are numbered from 1.
struct Worker::State {
    std::mutex running;
    std::atomic<std::uint64_t> latest = 0;
    std::atomic<std::uint64_t> awaited = 0; // the latest, or 0 once that is delivered or cancelled
};

Worker::Worker() : m_state(std::make_shared<State>()) {}

void Worker::enqueue(const std::function<Continuation(const Task&)>& run, const OnFailure& failed,
                     const Progress& progressed)
{
    const std::shared_ptr<State> state = m_state;
    const std::uint64_t request = ++state->latest;
    state->awaited = request;

    const auto deliver = [state, request, application = qApp](const Continuation& continuation) {
        const auto unlessCancelled = [=] {
            if (state->awaited == request)
                continuation();
        };
        QMetaObject::invokeMethod(application, unlessCancelled, Qt::QueuedConnection);
    };
    const Checkpoint checkpoint = cancelWhen([state, request] { return state->awaited != request; });
    const Progress progress = [=](double part) {
        checkpoint();
        if (progressed)
            deliver([=] { progressed(part); });
    };
    QThreadPool::globalInstance()->start([=] {
        const std::scoped_lock lock(state->running);
        if (state->latest != request)
            return;
        Continuation outcome;
        try {
            outcome = run({checkpoint, progress});
        } catch (const Failure& failure) {
            outcome = std::bind_front(failed, failure);
        } catch (const std::bad_alloc&) {
            outcome =
                std::bind_front(failed, Failure({QT_TRANSLATE_NOOP("Core", "There is not enough memory for it.")}));
        } catch (const Cancelled&) {
            return;
        }
        deliver([state, outcome] {
            state->awaited = 0;
            outcome();
        });
    });
}

void Worker::runNow(const std::function<void()>& work)
{
    cancel();
    ++m_state->latest;
    const std::scoped_lock lock(m_state->running);
    work();
}

void Worker::cancel()
{
    m_state->awaited = 0;
}

bool Worker::isBusy() const
{
    return m_state->awaited != 0;
}

void writeBlocksInParallel(std::size_t count, const BlockMaker& make, const Sink& sink)
{
    constexpr std::size_t blocksAtOnce = 4;
    std::deque<std::future<std::string>> blocks;
    for (std::size_t next = 0; next < count || !blocks.empty(); blocks.pop_front()) {
        while (next < count && blocks.size() < blocksAtOnce)
            blocks.push_back(std::async(std::cref(make), next++));
        sink(blocks.front().get());
    }
}

} // namespace kinetape
