// Makes previews of a table on a worker. The latest request wins.
#pragma once

#include "ui/measured/import_preview.h"
#include "ui/system/worker.h"

#include <QObject>

namespace kinetape {

using SharedPreview = std::shared_ptr<const ImportPreview>;

class PreviewWorker : public QObject {
    Q_OBJECT

public:
    PreviewWorker(TableSource from, QObject* parent) : QObject(parent), source(std::move(from)) {}

    /// One of the signals follows, unless another request or `cancel` comes first.
    void request(const ImportRequest& wanted);
    void cancel() { m_worker.cancel(); }
    /// The request that is being worked on, if any.
    std::optional<ImportRequest> awaited() const { return m_worker.isBusy() ? std::optional(m_latest) : std::nullopt; }

    const TableSource source;

signals:
    void made(const kinetape::SharedPreview& preview);
    void failed(const kinetape::Message& cause);

private:
    Worker m_worker;
    SharedPreview m_last;
    ImportRequest m_latest;
};

} // namespace kinetape
