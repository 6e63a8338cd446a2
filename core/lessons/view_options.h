// What is switched on in the window, and how its instruments are set.
#pragma once

#include "core/lessons/answer_rule.h"

#include <set>

namespace kinetape {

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
    StraightFit,
};

inline constexpr Range tickerRates{1, 100};           // Hz
inline constexpr Range twinFrameRates{1, 240};        // Hz
inline constexpr Range targetDistances{0.1, 100'000}; // m

struct ViewOptions {
    std::set<Option> options{Option::VelocityArrow, Option::AccelerationArrow, Option::Path,
                             Option::PositionChart, Option::AccelerationChart, Option::VacuumPath};
    Apparatus apparatus;
    std::optional<Range> markers;      // the two times of the chord and the area; none for the middle of the run
    std::optional<Quantity> predicted; // the chart that is being sketched
    std::optional<double> target;      // or the place on the ground that is being aimed at

    // What remains when presenting.
    std::set<Measure> presentedCharts{Measure::Velocity};
    bool presentsTape = true;
    std::map<Id, std::set<Id>> chosenSliders; // by model; one that is left out presents its first three

    bool showsChart(Measure chart) const;
    bool isPredicting() const { return predicted || target; }
    /// Changes a prediction that cannot be made of a source into one that can.
    void suitPredictionTo(const Source& source);

    std::set<Id> presentedSliders(const Model& model) const;
    void presentSliders(const Model& model, const std::set<Id>& sliders);

    bool operator==(const ViewOptions&) const = default;
};

} // namespace kinetape
