// A solved motion, which holds all that there is to show of it.
#pragma once

#include "core/motion/motion.h"
#include "core/runs/equations.h"
#include "core/runs/source.h"

namespace kinetape {

/// A number that sums a run up. A model declares these as it does its parameters.
struct Result {
    Id id; // by which a question asks for it
    Text label;
    const char* unit = "";
    /// None when the run ends before it happens.
    std::optional<double> (*of)(const Run&) = nullptr;
    bool (*appliesTo)(const Run&) = [](const Run&) { return true; };
    bool isCount = false;
};

struct ResultValue {
    Result result;
    std::optional<double> value;
};

struct Run {
    std::vector<Body> bodies;
    std::vector<Event> events; // in time order; the last one ends the run
    Scene scene;
    std::vector<EquationSet> equations;

    // A model leaves the rest to `solve`.
    Source source;
    std::vector<ResultValue> results; // those that apply
    std::vector<double> pointTimes;   // the distinct times of any measured points

    /// With a plain ball of 1 kg, and the equations of constant acceleration until the first impact.
    static Run ofOneBody(Motion motion, Scene scene);

    /// The first body, which is the one that questions, sketches and drag handles are about.
    const Body& body() const { return bodies.front(); }
    const Trajectory& trajectory() const { return body().trajectory; }
    State last() const { return trajectory().knots().back(); }
    double duration() const { return trajectory().duration(); }
    EventKind ending() const { return events.back().kind; }

    /// Only a simulated run has these.
    const Settings& settings() const { return std::get<Simulation>(source.variant()).settings; }
    /// Null unless it was measured.
    const Measurement* measurement() const { return source.measurement(); }
    std::span<const Sample> samples() const
    {
        return measurement() ? std::span(measurement()->samples) : std::span<const Sample>();
    }

    Box placesInScene() const;
    /// Whether it moves up and down over a ground, with no wall or ceiling.
    bool isUnderOpenSky() const;
    void workOut(const std::vector<Result>& declared);
};

/// Runs never change, so views and background work share them freely.
using SharedRun = std::shared_ptr<const Run>;

/// Results that any run can have.
namespace result {
Result impacts();
Result distance();
Result finalSpeed();
} // namespace result

} // namespace kinetape
