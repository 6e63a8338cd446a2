// Solves at once what fits in a frame, and anything longer on a worker. The latest request wins.
#pragma once

#include "core/lessons/lesson.h"
#include "core/models/companions.h"
#include "ui/system/worker.h"

#include <QObject>

namespace kinetape {

/// All that has to be worked out to show a lesson's own run.
struct Solution {
    SharedRun run;
    SharedRun vacuum;
    Twin twin;

    /// Reuses the run of `last` if that is the lesson's. Throws a `Refusal` for a run beyond the limits.
    static Solution of(const Lesson& lesson, const Solution& last = {}, const Checkpoint& checkpoint = {});

    bool hasRunOf(const Lesson& lesson) const { return run && run->setup() == lesson.setup(); }
    bool suits(const Lesson& lesson) const
    {
        return hasRunOf(lesson) && (!lesson.has(Option::Twin) || twin.frameRate == lesson.twinFrameRate);
    }
};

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
