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

struct Run : Motion {
    std::vector<Axis> axes; // those that it uses
    Scenery scenery;
    Weight weight;
    const Model* model = nullptr;
    Settings settings;
    SharedMeasurement measurement; // null unless it was measured, when its knots are the points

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
