// Runs work in the background, and gives its outcome to a continuation on the thread of the windows.
#pragma once

#include "core/files/sink.h"
#include "core/motion/checkpoint.h"
#include "core/text/message.h"

#include <functional>
#include <memory>
#include <type_traits>

namespace kinetape {

/// What work may call as it goes. Each throws `Cancelled` once the work is no longer wanted.
struct Task {
    Checkpoint checkpoint;
    Progress progress;
};

/// It does one piece of work at a time, and the latest request wins. Make it a member of whatever its continuations
/// use, for none is called after it is destroyed. The work itself may outlive it, and so must own all that it uses.
class Worker {
public:
    using OnFailure = std::function<void(const Failure&)>;

    Worker();
    ~Worker() { cancel(); }
    Q_DISABLE_COPY_MOVE(Worker)

    /// Calls `work(task)`, and then `done` with what that returned or `failed` with what it threw.
    /// Any earlier request is cancelled, and if its work has not begun it never does.
    template <typename Work, typename Done>
    void start(Work work, Done done, const OnFailure& failed, const Progress& progressed = {})
    {
        const auto run = [work = std::move(work), done = std::move(done)](const Task& task) -> Continuation {
            if constexpr (std::is_void_v<decltype(work(task))>) {
                work(task);
                return done;
            } else {
                return std::bind_front(done, work(task));
            }
        };
        enqueue(run, failed, progressed);
    }

    /// For when the program is about to end. It waits only for work that has begun, and then runs this on the spot.
    void runNow(const std::function<void()>& work);
    /// No continuation follows. The work stops at its next checkpoint, so work that has none is still completed.
    void cancel();
    bool isBusy() const;

private:
    using Continuation = std::function<void()>;
    struct State;

    void enqueue(const std::function<Continuation(const Task&)>& run, const OnFailure& failed,
                 const Progress& progressed);

    std::shared_ptr<State> m_state;
};

/// A `BlockWriter` that makes a few blocks at once.
void writeBlocksInParallel(std::size_t count, const BlockMaker& make, const Sink& sink);

} // namespace kinetape
