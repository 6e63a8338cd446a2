#include "ui/measured/preview_worker.h"

#include <QtConcurrentRun>

namespace kinetape {

PreviewWorker::PreviewWorker(TableSource from, QObject* parent) : QObject(parent), source(std::move(from))
{
    connect(&m_worker, &QFutureWatcherBase::finished, this, [this] {
        if (m_worker.isCanceled() || !std::exchange(m_awaited, std::nullopt))
            return;
        const Outcome outcome = m_worker.future().takeResult();
        if (const Message* cause = std::get_if<Message>(&outcome))
            emit failed(*cause);
        else
            emit made(m_last = std::get<SharedPreview>(outcome));
    });
}

void PreviewWorker::request(const ImportRequest& wanted)
{
    cancel();
    m_awaited = wanted;
    m_worker.setFuture(QtConcurrent::run([wanted, from = source, last = m_last](QPromise<Outcome>& promise) {
        try {
            promise.addResult(Outcome(std::make_shared<const ImportPreview>(
                from, wanted, last.get(), abandonWhen([&] { return promise.isCanceled(); }))));
        } catch (const Refusal& refusal) {
            promise.addResult(Outcome(refusal.message()));
        } catch (const std::bad_alloc&) {
            promise.addResult(Outcome(Message{QT_TRANSLATE_NOOP("Core", "There is not enough memory for it.")}));
        } catch (const Abandoned&) {
            return; // nobody is waiting for it any more
        }
    }));
}

void PreviewWorker::cancel()
{
    if (std::exchange(m_awaited, std::nullopt))
        m_worker.cancel();
}

} // namespace kinetape
