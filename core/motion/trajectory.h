// A whole motion as a function of time.
#pragma once

#include "core/motion/state.h"

#include <functional>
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

/// Smooth segments between knots. Within a segment, x and y each move one way only.
class Trajectory {
public:
    /// Carries the state at the start of a segment forwards. Without one, acceleration is constant there.
    using Law = std::function<State(std::size_t segment, const State& start, double seconds)>;

    /// Each knot is the state just after an instant, but the last, which is the state on arrival.
    /// Their distances are filled in here.
    explicit Trajectory(std::vector<State> knots, Law law = {});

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

private:
    State within(std::size_t segment, double time) const;
    State endOf(std::size_t segment) const;

    std::vector<State> m_knots;
    Law m_law;
    std::vector<Extent> m_blocks; // one per block of segments, so that long stretches are not walked
    Extent m_bounds;
};

} // namespace kinetape
