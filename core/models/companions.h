// Runs that are derived from another, to be shown beside it.
#pragma once

#include "core/models/run.h"

namespace kinetape {

/// The same launch without air. Null if the run has none, or goes straight up and down, where the paths are one.
SharedRun vacuumOf(const Run& run);

struct Twin {
    SharedRun run;
    double frameRate = 0;
    double largestError = 0; // m
};

Twin twinOf(const Run& run, double frameRate, const Checkpoint& checkpoint = {});

} // namespace kinetape
