// Everything that a model declares. Nothing outside this folder knows one model from another.
#pragma once

#include "core/models/parameter.h"
#include "core/models/run.h"

namespace kinetape {

struct Preset {
    Text label;
    Settings changes; // from the defaults
};

struct Result {
    Id id; // by which a question asks for it
    Text label;
    std::optional<double> value; // none when the run ends before it happens
    const char* unit = "";
    bool isCount = false;
};

/// The equations of the motion from `since` on, which are read from the run itself.
struct EquationsFrom {
    double since = 0;
    Message caption;
};

struct Model {
    Id id;
    Text name;
    Text summary;
    std::vector<Axis> axes;
    std::vector<Parameter> parameters;
    std::vector<Constraint> constraints;
    std::vector<Preset> presets;
    std::vector<Id> varied; // from one student's worksheet to the next

    MotionSetup (*setup)(const Settings&) = nullptr;
    /// For a motion that has no rules to solve, in place of `setup`, `scenery` and `weight`.
    Run (*replay)(const Settings&, const Checkpoint&) = nullptr;
    Scenery (*scenery)(const Settings&, const Motion&) = nullptr;
    Weight (*weight)(const Settings&) = [](const Settings&) { return Weight{}; };
    std::vector<Result> (*results)(const Run&) = nullptr;
    std::vector<EquationsFrom> (*equations)(const Run&) = nullptr;

    /// Drag handles: the changes that start the body at a position, or with a velocity.
    Settings (*place)(const Settings&, Vec2 position) = nullptr;
    Settings (*aim)(Vec2 velocity) = nullptr;

    /// What to try when the run is over as soon as it starts.
    Text hintWhenInstant = nullptr;
    /// Whether Predict offers a target on the ground.
    bool throwsAtTargets = false;

    Settings defaults() const { return defaultsOf(parameters); }
    const Parameter& parameter(Id parameterId) const;
};

/// Takes valid settings. Throws a `Refusal` for a run with too many events.
SharedRun solve(const Model& model, const Settings& settings, const Checkpoint& checkpoint = {});
/// Solves only if the run is not among those that are `solved`.
SharedRun solve(const RunSetup& setup, std::span<const SharedRun> solved = {});

} // namespace kinetape
