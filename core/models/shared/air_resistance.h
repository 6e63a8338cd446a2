// The parameters of drag, and the air that they describe.
#pragma once

#include "core/runs/model.h"

namespace kinetape::air_resistance {

namespace key {
inline constexpr NumberKey mass{"mass"};
inline constexpr NumberKey damping{"damping"};
inline constexpr NumberKey diameter{"diameter"};
inline constexpr NumberKey dragCoefficient{"drag_coefficient"};
inline constexpr NumberKey airDensity{"air_density"};
inline constexpr NumberKey wind{"wind"};
inline constexpr ChoiceKey drag{"drag"};
} // namespace key

std::vector<Parameter> parameters();

/// None where there is no drag at all.
std::optional<Air> airOf(const Settings& settings);
std::optional<Settings> withoutAir(const Settings& settings);

Force drag(const Air& air, double mass);
/// With drag there is no formula for the position, so these give the acceleration.
EquationSet equations();
Result terminalVelocity();

} // namespace kinetape::air_resistance
