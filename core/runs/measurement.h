// Positions that somebody has measured.
#pragma once

#include "core/motion/geometry.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace kinetape {

struct Sample {
    double time = 0;
    Vec2 position;
};

/// In time order.
using Samples = std::vector<Sample>;

/// Turns velocities, in time order, into positions that start from zero.
class Integrator {
public:
    Sample positionAfter(const Sample& velocity)
    {
        // Δr = (v₀ + v)·Δt / 2
        if (m_last)
            m_position = m_position + (m_last->position + velocity.position) * ((velocity.time - m_last->time) / 2);
        m_last = velocity;
        return {velocity.time, m_position};
    }

private:
    std::optional<Sample> m_last;
    Vec2 m_position;
};

inline constexpr Range timerRates{0.01, 1e6}; // Hz
inline constexpr Range dotsPerGapLimits{1, 1000};

/// A paper tape as it was typed in, so that it can be corrected.
struct TypedTape {
    static QStringList units() { return {"cm", "mm", "m"}; }

    QString numbers;
    bool areGaps = false;
    QString unit = "cm";
    double rate = 50;
    double dotsPerGap = 5;
};

struct Measurement {
    QString title;
    std::vector<Axis> axes{Axis::X};
    Samples samples;
    QString file;                 // the absolute path that it was imported from, if any; this is not saved
    std::vector<Vec2> velocities; // one for each sample, if those are what was measured
    std::optional<TypedTape> typed;

    bool isOfVelocity() const { return !velocities.empty(); }
    /// Takes what stands in the samples for velocities, and gives the samples their positions, from zero.
    void integrate();
    /// Counts the times from the first point. Throws a `Refusal` for points that make no run.
    void startAtZero();
    /// The mean number of points a second, if they are even to within the rounding of their times.
    std::optional<double> evenRate() const;
};

} // namespace kinetape
