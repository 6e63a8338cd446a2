// Solves at once what fits in a frame, and anything longer on a worker. The latest request wins.
#pragma once

#include "core/disclosure/solution.h"
#include "ui/system/worker.h"

#include <QObject>

namespace kinetape {

class Solver : public QObject {
    Q_OBJECT

public:
    /// Exactly one of the signals follows, unless another request or `abandon` comes first.
    void request(const Lesson& lesson, const Solution& last);
    void abandon() { m_worker.cancel(); }
    bool isBusy() const { return m_worker.isBusy(); }

signals:
    void solved(const kinetape::Solution& solution);
    void refused(const kinetape::Message& reason);

private:
    Worker m_worker;
};

} // namespace kinetape
