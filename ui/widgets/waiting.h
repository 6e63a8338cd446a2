// Waiting for a worker whose result the user needs before anything else can be done.
#pragma once

#include <QFutureWatcher>

#include <functional>

namespace kinetape {

/// The window goes on painting and playing under a busy cursor, and clicks and keys are held until afterwards.
/// The worker must not yet have signalled that it has finished. Returns false if the program is ending.
bool waitFor(const QFutureWatcherBase& worker);

/// Runs `work` on a worker and waits in that way. A `Failure` is thrown on to the caller as a `FileFailure`.
void waitForWorker(const std::function<void()>& work);

} // namespace kinetape
