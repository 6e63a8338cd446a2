// The ticker timer: a dot at each k / rate, on a tape that is pulled along one axis.
#pragma once

#include "core/models/run.h"
#include "core/motion/instant.h"

namespace kinetape {

/// A stretch of the run between two reversals on the tape's axis.
struct Pass {
    Range times;
    int direction = 0; // +1 or −1; 0 if the body never moves on this axis
};

struct Dot {
    std::int64_t tick = 0;
    double time = 0;
    Vec2 position;
    bool returning = false; // against the direction in which the body set out
};

/// Every `stride`-th dot of a stretch.
struct Dots {
    /// In pixels, where the body is fastest.
    static constexpr double smallestGap = 9;

    std::vector<Dot> list;
    std::int64_t stride = 1;

    /// How many have been made by a time.
    std::size_t countBy(double time) const;
};

/// Without an axis, or with one that the run does not use, the tape follows the motion.
Axis tapeAxisFor(const Run& run, std::optional<Axis> wanted);

/// A measured run has a dot at each of its points, whatever the rate.
TickTimes tickTimesOf(const Run& run, double rate);

class Ticker {
public:
    Ticker(SharedRun run, double rate, std::optional<Axis> axis);

    const Run& run() const { return *m_run; }
    TickTimes tickTimes() const { return m_tickTimes; }
    Axis axis() const { return m_axis; }

    std::span<const Pass> passes() const { return m_passes; }
    std::size_t passAt(double time) const;
    /// The last few passes before `time` and the next few after it.
    Range trailAround(double time) const;

    /// Thinned, if need be, until dots that pass at `speed` are `smallestGap` metres apart.
    Dots dots(Range times, double speed, double smallestGap) const;
    /// How far the tape moved since the dot before. None for the first dot of a pass.
    std::optional<double> gapBefore(const Dot& dot, const Pass& pass) const;

private:
    void findPasses();
    void findMeasuredPasses();

    SharedRun m_run;
    TickTimes m_tickTimes;
    Axis m_axis;
    std::vector<Pass> m_passes;
    std::vector<double> m_laps; // when each part of the trail begins
};

} // namespace kinetape
