// Solves at once what fits in a frame, and anything longer on a worker. The latest request wins.
#pragma once

#include "core/models/model.h"

#include <QFutureWatcher>

namespace kinetape {

class Solver : public QObject {
    Q_OBJECT

public:
    Solver();
    ~Solver() override;

    /// Exactly one of the signals follows, unless another request or `abandon` comes first.
    void request(const Model& model, const Settings& settings);
    void abandon();
    bool isBusy() const { return m_busy; }

signals:
    void solved(const kinetape::SharedRun& run);
    void refused(const kinetape::Message& reason);

private:
    using Outcome = std::variant<SharedRun, Message>;

    static Outcome attempt(const Model& model, const Settings& settings, const Checkpoint& checkpoint);
    void announce(const Outcome& outcome);

    QFutureWatcher<Outcome> m_worker;
    bool m_busy = false;
};

} // namespace kinetape
