// The words that stand for enumerations in lesson files. They are part of the format, so they never change.
#pragma once

#include "core/files/json_fields.h"
#include "core/lessons/view_options.h"

namespace kinetape::lesson_words {

inline const WordTable<Option> options{
    {"velocity_arrow", Option::VelocityArrow},
    {"acceleration_arrow", Option::AccelerationArrow},
    {"components", Option::Components},
    {"path", Option::Path},
    {"all_passes", Option::AllPasses},
    {"position_chart", Option::PositionChart},
    {"acceleration_chart", Option::AccelerationChart},
    {"speed", Option::Speed},
    {"displacement", Option::Displacement},
    {"distance", Option::Distance},
    {"hide_answers", Option::HideAnswers},
    {"energy_chart", Option::EnergyChart},
    {"tangent", Option::Tangent},
    {"chord", Option::Chord},
    {"area", Option::Area},
    {"ruler", Option::Ruler},
    {"twin", Option::Twin},
    {"vacuum_path", Option::VacuumPath},
    {"straight_fit", Option::StraightFit},
};

inline const WordTable<Axis> axes{{"x", Axis::X}, {"y", Axis::Y}};

/// A tape with no axis follows the motion.
inline const WordTable<std::optional<Axis>> tapes{{"x", Axis::X}, {"y", Axis::Y}, {"auto", std::nullopt}};

inline const WordTable<Quantity> sketchable{
    {"x", {Measure::Position}},           {"y", {Measure::Position, Axis::Y}}, {"vx", {Measure::Velocity}},
    {"vy", {Measure::Velocity, Axis::Y}}, {"ax", {Measure::Acceleration}},     {"ay", {Measure::Acceleration, Axis::Y}},
};

inline const WordTable<Measure> charts{
    {"position", Measure::Position},
    {"velocity", Measure::Velocity},
    {"acceleration", Measure::Acceleration},
    {"energy", Measure::TotalEnergy},
};

} // namespace kinetape::lesson_words
