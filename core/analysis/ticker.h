// The ticker timer: a dot at each k / rate, on a tape that one body pulls.
#pragma once

#include "core/motion/instant.h"
#include "core/runs/run.h"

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
    double along = 0;       // the place on the tape, in metres
    bool returning = false; // against the direction in which the body set out
};

/// Every `stride`-th dot of a stretch.
struct Dots {
    /// The least distance between drawn dots, in pixels, where the body is fastest.
    static constexpr double smallestGap = 9;

    std::vector<Dot> list;
    std::int64_t stride = 1;

    /// How many have been made by a time.
    std::size_t countBy(double time) const;
};

/// The wanted axis if the body uses it, or else the one that it moves along. A tape that follows a curve uses x.
Axis tapeAxisFor(const Body& body, std::optional<Axis> wanted);

/// A measured run has a dot at each of its points, whatever the rate.
TickTimes tickTimesOf(const Run& run, double rate);

class Ticker {
public:
    Ticker(SharedRun run, double rate, std::optional<Axis> axis, std::size_t body = 0);

    /// The motion that pulls the tape. Its `axis` component lies along the tape.
    const Trajectory& tapeTrajectory() const { return m_body.tapeTrajectory(); }
    double placeAt(double time) const { return tapeTrajectory().at(time).position[m_axis]; }
    bool followsACurve() const { return m_body.alongTape.has_value(); }
    /// Whether the tape's dots line up with those on the stage above it.
    bool isAlignedWithStage() const { return m_axis == Axis::X && !followsACurve() && m_body.frame == Frame(); }
    bool hasChoiceOfAxis() const { return m_body.axes.size() > 1 && !followsACurve(); }
    Text bodyName() const { return m_body.name; }
    /// Null unless the dots are measured points.
    const Measurement* measurement() const { return m_run->measurement(); }
    /// The times of the dots if the timer had another rate.
    TickTimes tickTimesAt(double rate) const { return tickTimesOf(*m_run, rate); }
    TickTimes tickTimes() const { return m_tickTimes; }
    Axis axis() const { return m_axis; }

    std::span<const Pass> passes() const { return m_passes; }
    std::size_t passAt(double time) const;
    /// The times that the trail covers: the last few laps before `time` and the next few after it.
    Range trailAround(double time) const;

    Dot dotAt(std::int64_t tick) const;
    /// The speed to thin by: the body's own, unless the run has several, whose dots must be thinned alike to be
    /// compared.
    double thinningSpeed(double ownSpeed) const;
    /// Leaves out dots, if need be, until those made at `speed` are `smallestGap` metres apart.
    Dots dots(Range times, double speed, double smallestGap) const;
    /// How far the tape moved since the dot before. None for the first dot of a pass.
    std::optional<double> gapBefore(const Dot& dot, const Pass& pass) const;

private:
    void findPasses();
    void findMeasuredPasses();

    SharedRun m_run;
    const Body& m_body;
    TickTimes m_tickTimes;
    Axis m_axis;
    std::vector<Pass> m_passes;
    std::vector<double> m_laps; // when each part of the trail begins
};

} // namespace kinetape
