// The document: everything that a learner has chosen, as one plain value.
#pragma once

#include "core/models/model.h"

#include <set>

namespace kinetape {

/// What can be switched on and off in the window.
enum class Option : std::uint8_t {
    VelocityArrow,
    AccelerationArrow,
    Components,
    Path,
    AllPasses,
    PositionChart,
    AccelerationChart,
    Speed,
    Displacement,
    Distance,
    HideAnswers,
    EnergyChart,
    Tangent,
    Chord,
    Area,
    Ruler,
    Twin,
    VacuumPath,
};

inline constexpr Range tickerRates{1, 100};    // Hz
inline constexpr Range twinFrameRates{1, 240}; // Hz
inline constexpr std::size_t mostKeptRuns = 10;

struct KeptRun {
    SharedRun run;
    int number = 1; // the lowest that was free, which also picks its colour
    QString name;   // empty to be labelled by what differs
    bool hidden = false;

    bool operator==(const KeptRun&) const = default;
};

struct Lesson {
    const Model* model = nullptr;
    std::map<Id, Settings> remembered; // by model; one that is missing has its defaults
    double tickerRate = 5;
    std::optional<Axis> tapeAxis; // none to follow the motion
    std::set<Option> options{Option::VelocityArrow, Option::AccelerationArrow, Option::Path,
                             Option::PositionChart, Option::AccelerationChart, Option::VacuumPath};
    std::vector<KeptRun> kept;
    double twinFrameRate = 60;
    std::optional<Range> markers; // the two times of the chord and the area; none for the middle of the run

    Settings settingsOf(const Model& any) const
    {
        const auto found = remembered.find(any.id);
        return found == remembered.end() ? any.defaults() : found->second;
    }

    Settings settings() const { return settingsOf(*model); }
    bool has(Option option) const { return options.contains(option); }
    bool operator==(const Lesson&) const = default;
};

} // namespace kinetape
