// Everything that a model declares. Nothing outside its own file knows one model from another.
#pragma once

#include "core/runs/parameter.h"
#include "core/runs/run.h"

namespace kinetape {

struct Preset {
    Text label;
    Settings changes; // from the defaults
};

/// What a fit has found in some measured points.
struct FittedMotion {
    std::vector<Axis> axes;
    State start;
    double duration = 0;
    Box places; // of the points and the fitted curve

    bool isPlanar() const { return axes.size() == 2; }
    bool isFreeFall() const
    {
        return start.acceleration.y < 0 && std::abs(start.acceleration.x) < -start.acceleration.y / 5;
    }
};

/// How a model can move as a fit says.
struct FitMatch {
    Settings changes; // from the defaults
    Vec2 origin;      // of the model's axes, among the points
};

struct Model {
    Id id;
    Text name;
    Text summary;
    std::vector<Axis> axes; // those that its bodies move along
    std::vector<Parameter> parameters;
    std::vector<Constraint> constraints;
    std::vector<Preset> presets;
    std::vector<Id> varied; // from one student's worksheet to the next
    std::vector<Result> results;
    std::vector<EventKind> ownEvents; // besides the usual kinds

    /// Its physics: the bodies, events, scene and equations for some valid settings.
    Run (*solve)(const Settings&, const Checkpoint&) = nullptr;

    // The rest is optional.

    /// The rules for a twin that moves one frame at a time.
    MotionSetup (*twinRules)(const Settings&) = nullptr;
    /// The settings for the same motion in a vacuum, if these have air.
    std::optional<Settings> (*withoutAir)(const Settings&) = nullptr;
    /// Drag handles: the changes that start the first body at a position, or with a velocity.
    Settings (*place)(const Settings&, Vec2 position) = nullptr;
    Settings (*aim)(Vec2 velocity) = nullptr;
    /// How far along the ground the best aim would throw it. With this, Predict offers a target.
    double (*farthestThrow)(const Settings&) = nullptr;
    /// None if the motion is not of this model's kind.
    std::optional<FitMatch> (*matchFit)(const FittedMotion&) = nullptr;
    /// What to try when the run is over as soon as it starts.
    Text hintWhenInstant = nullptr;

    Settings defaults() const { return defaultsOf(parameters); }
    const Parameter& parameter(Id parameterId) const;
    std::vector<EventKind> eventKinds() const;
};

} // namespace kinetape
