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
};

inline constexpr Range tickerRates{1, 100}; // Hz

struct Lesson {
    const Model* model = nullptr;
    std::map<Id, Settings> remembered; // by model; one that is missing has its defaults
    double tickerRate = 5;
    std::optional<Axis> tapeAxis; // none to follow the motion
    std::set<Option> options{Option::VelocityArrow, Option::AccelerationArrow, Option::Path, Option::PositionChart,
                             Option::AccelerationChart};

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
