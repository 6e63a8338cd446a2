// A whole motion as a function of time.
#pragma once

#include "core/motion/checkpoint.h"
#include "core/motion/state.h"

#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace kinetape {

/// The extremes of a stretch of motion.
struct Extent {
    Box position;
    Box velocity;
    Box acceleration;
    Range speed;

    void include(const State& state);
    void include(const Extent& other);
};

/// Smooth segments between knots. Each knot is the state just after an instant, except the last, which is the state on
/// arrival. Their distances are filled in here.
class Trajectory {
public:
    /// Carries the state at the start of a segment forwards.
    using Law = std::function<State(std::size_t segment, const State& start, double seconds)>;

    /// With constant acceleration in each segment, and a knot wherever x or y turns round.
    explicit Trajectory(std::vector<State> knots);
    /// Follows any `law`. In a segment, each component of position, velocity and acceleration may turn round once.
    /// A motion that repeats itself gives its `period`, so that only one is searched for extremes.
    Trajectory(std::vector<State> knots, Law law, double period = infinity, const Checkpoint& checkpoint = {});

    double duration() const { return m_knots.back().time; }
    std::span<const State> knots() const { return m_knots; }

    /// Times outside the run give its first or last state.
    State at(double time) const;
    /// As `at`, but just before whatever happens at that instant.
    State arrivingAt(double time) const;
    /// The index of the last knot that is not after `time`.
    std::size_t knotAt(double time) const;

    const Extent& bounds() const { return m_bounds; }
    Extent extent(Range times) const;
    /// The places that the body passes between two times in one segment.
    Box placesBetween(Range times) const;
    /// Calls `visit` with the two ends of each stretch of `times` in which the body moves one way along an axis.
    void forEachOneWayStretch(Axis axis, Range times,
                              const std::function<void(const State&, const State&)>& visit) const;

private:
    State within(std::size_t segment, double time) const;
    State endOf(std::size_t segment) const;
    /// Between two states of a segment, the one at which `slope` changes sign.
    std::optional<State> turnBetween(std::size_t segment, const State& first, const State& last,
                                     const auto& slope) const;
    Extent extentBetween(std::size_t segment, const State& first, const State& last) const;

    std::vector<State> m_knots;
    Law m_law;
    double m_period;
    std::vector<Extent> m_blocks; // one for each block of segments, so that long stretches are not walked
    Extent m_bounds;
};

} // namespace kinetape
