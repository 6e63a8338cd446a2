// All that has to be solved to show a lesson's own run.
#pragma once

#include "core/lessons/lesson.h"
#include "core/runs/companions.h"

namespace kinetape {

struct Solution {
    SharedRun run;
    SharedRun vacuum;
    Twin twin;

    /// Reuses the run of `last` if that is the lesson's. Throws a `Refusal` for a run beyond the limits.
    static Solution of(const Lesson& lesson, const Solution& last = {}, const Checkpoint& checkpoint = {});

    static bool isSameFor(const Lesson& one, const Lesson& other);
    bool suits(const Lesson& lesson) const;
};

} // namespace kinetape
