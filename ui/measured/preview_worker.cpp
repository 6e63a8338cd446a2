#include "ui/measured/preview_worker.h"

namespace kinetape {

void PreviewWorker::request(const ImportRequest& wanted)
{
    m_latest = wanted;
    const auto make = [wanted, from = source, last = m_last](const Task& task) {
        return std::make_shared<const ImportPreview>(from, wanted, last.get(), task.checkpoint);
    };
    m_worker.start(
        make, [this](const SharedPreview& preview) { emit made(m_last = preview); },
        [this](const Failure& failure) { emit failed(failure.message()); });
}

} // namespace kinetape
