// One solved motion: the only thing that the stage, tape, charts and files ever look at.
#pragma once

#include "core/models/measurement.h"
#include "core/models/scenery.h"
#include "core/models/settings.h"
#include "core/motion/motion.h"

#include <memory>

namespace kinetape {

struct Model;

/// What turns motion into energy.
struct Weight {
    double mass = 1; // kg
    Vec2 gravity;    // none where potential energy has no meaning
};

/// All that it takes to solve a run. This is small, where the run may hold a million events.
struct RunSetup {
    const Model* model = nullptr;
    Settings settings;

    bool operator==(const RunSetup&) const = default;
};

struct Run : Motion, RunSetup {
    std::vector<Axis> axes; // those that it uses
    Scenery scenery;
    Weight weight;
    SharedMeasurement measurement;  // null unless it was measured
    std::vector<double> pointTimes; // the distinct times of the measured points

    const RunSetup& setup() const { return *this; }
    std::span<const Sample> samples() const
    {
        return measurement ? std::span(measurement->samples) : std::span<const Sample>();
    }
    double duration() const { return trajectory.duration(); }
    State last() const { return trajectory.knots().back(); }
    EventKind ending() const { return events.back().kind; }
    bool uses(Axis axis) const { return std::ranges::find(axes, axis) != axes.end(); }
    bool isUnderOpenSky() const
    {
        return uses(Axis::Y) && std::isinf(scenery.walls.y.max) && scenery.walls.x == unbounded;
    }
};

/// Runs never change, so views and worker threads share them freely.
using SharedRun = std::shared_ptr<const Run>;

} // namespace kinetape
