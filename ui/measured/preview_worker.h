// Makes previews of a table on a worker. The latest request wins.
#pragma once

#include "ui/measured/import_preview.h"

#include <QFutureWatcher>

namespace kinetape {

using SharedPreview = std::shared_ptr<const ImportPreview>;

class PreviewWorker : public QObject {
    Q_OBJECT

public:
    PreviewWorker(TableSource from, QObject* parent);
    ~PreviewWorker() override { cancel(); }

    /// One of the signals follows, unless another request or `cancel` comes first.
    void request(const ImportRequest& wanted);
    void cancel();
    /// None unless it is busy.
    const std::optional<ImportRequest>& awaited() const { return m_awaited; }

    const TableSource source;

signals:
    void made(const kinetape::SharedPreview& preview);
    void failed(const kinetape::Message& cause);

private:
    using Outcome = std::variant<SharedPreview, Message>;

    QFutureWatcher<Outcome> m_worker;
    SharedPreview m_last;
    std::optional<ImportRequest> m_awaited;
};

} // namespace kinetape
