// When two times count as one, and the evenly spaced times of a ticker or a trace.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

namespace kinetape {

/// Times within this relative difference are one instant. Otherwise rounding would break exact ties at random.
inline constexpr double instantTolerance = 1e-12;

inline bool sameInstant(double a, double b)
{
    return std::abs(a - b) <= instantTolerance * std::min(a, b);
}

inline bool precedes(double a, double b)
{
    return a < b && !sameInstant(a, b);
}

/// The times k / rate, for k = 0, 1, 2…, or else some given `times` and then on at that rate.
struct TickTimes {
    double rate = 1; // Hz
    std::span<const double> times;

    double timeOf(std::int64_t tick) const
    {
        if (times.empty() || tick < 0)
            return static_cast<double>(tick) / rate;
        const std::int64_t last = std::min<std::int64_t>(tick, std::ssize(times) - 1);
        return times[static_cast<std::size_t>(last)] + static_cast<double>(tick - last) / rate;
    }

    std::int64_t lastBy(double time) const
    {
        const std::int64_t nearest = tickNear(time);
        return precedes(time, timeOf(nearest)) ? nearest - 1 : nearest;
    }

    std::int64_t firstFrom(double time) const
    {
        const std::int64_t nearest = tickNear(time);
        return precedes(timeOf(nearest), time) ? nearest + 1 : nearest;
    }

private:
    /// The tick just before `time`, or the one just after it.
    std::int64_t tickNear(double time) const
    {
        if (times.empty())
            return std::llround(time * rate);
        const auto isEarlier = [time](double each) { return precedes(each, time); };
        return std::ranges::partition_point(times, isEarlier) - times.begin();
    }
};

} // namespace kinetape
