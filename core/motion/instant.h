// When two times count as one, and the evenly spaced times of a ticker or a trace.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace kinetape {

/// Round numbers produce ties that rounding would otherwise break at random.
inline constexpr double instantTolerance = 1e-12;

inline bool sameInstant(double a, double b)
{
    return std::abs(a - b) <= instantTolerance * std::min(a, b);
}

inline bool precedes(double a, double b)
{
    return a < b && !sameInstant(a, b);
}

/// The times k / rate, for k = 0, 1, 2…
struct Beat {
    double rate = 1; // Hz

    double timeOf(std::int64_t tick) const { return static_cast<double>(tick) / rate; }

    std::int64_t lastBy(double time) const
    {
        const auto nearest = std::llround(time * rate);
        return precedes(time, timeOf(nearest)) ? nearest - 1 : nearest;
    }

    std::int64_t firstFrom(double time) const
    {
        const auto nearest = std::llround(time * rate);
        return precedes(timeOf(nearest), time) ? nearest + 1 : nearest;
    }
};

} // namespace kinetape
