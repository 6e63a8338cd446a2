// From a source to its run.
#pragma once

#include "core/runs/model.h"

namespace kinetape {

/// Throws a `Refusal` for a run with too many events.
SharedRun solve(const Source& source, const Checkpoint& checkpoint = {});

/// Solves only if the run is not among those that are `solved`.
SharedRun solveUnlessAmong(const Source& source, std::span<const SharedRun> solved);

} // namespace kinetape
