// Runs that are derived from another, to be shown beside it.
#pragma once

#include "core/runs/run.h"

namespace kinetape {

/// The same launch without air. Null if the run has none, or goes straight up and down, where the paths are one.
SharedRun vacuumOf(const Run& run);

struct Twin {
    SharedRun run;
    double frameRate = 0;
    double largestError = 0; // m
};

bool canHaveTwin(const Source& source);
/// It has no run if the model has no rules for one.
Twin twinOf(const Run& run, double frameRate, const Checkpoint& checkpoint = {});

} // namespace kinetape
