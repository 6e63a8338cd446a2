#include "ui/widgets/waiting.h"

#include "core/text/message.h"

#include <QCursor>
#include <QEventLoop>
#include <QGuiApplication>
#include <QtConcurrentRun>

namespace kinetape {

bool waitFor(const QFutureWatcherBase& worker)
{
    QEventLoop loop;
    QObject::connect(&worker, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    QGuiApplication::setOverrideCursor(Qt::BusyCursor);
    const int status = loop.exec(QEventLoop::ExcludeUserInputEvents);
    QGuiApplication::restoreOverrideCursor();
    return status == 0;
}

void waitForWorker(const std::function<void()>& work)
{
    std::optional<Message> cause;
    QFutureWatcher<void> worker;
    worker.setFuture(QtConcurrent::run([&] {
        try {
            work();
        } catch (const Failure& failure) {
            cause = failure.message();
        }
    }));
    waitFor(worker);
    worker.waitForFinished();
    if (cause)
        throw FileFailure(*cause);
}

} // namespace kinetape
