// When a quantity has a value, and when two bodies meet.
#pragma once

#include "core/runs/quantity.h"

namespace kinetape {

inline constexpr std::size_t maxFoundTimes = 100'000;

inline bool isFindable(Quantity quantity)
{
    return quantity.measure == Measure::Position || quantity.measure == Measure::Velocity
        || quantity.measure == Measure::Speed;
}

/// Each result is an instant, or an interval during which the value is held. A velocity that an impact jumps
/// over does not count as reached. Only the first `maxFoundTimes` are listed.
std::vector<Range> timesWhen(Quantity quantity, double value, const Run& run);

/// The first few times after the start at which the first bodies of two runs are in one place. A body that has landed
/// or stopped stays there to be met.
std::vector<double> meetings(const Run& first, const Run& second, std::size_t most);

} // namespace kinetape
