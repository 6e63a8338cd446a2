// Fits x₀ + v₀·t + a·t²/2, or a straight line, to measured positions by unweighted least squares.
#pragma once

#include "core/runs/run.h"

namespace kinetape {

struct Estimate {
    /// Both tests allow for rounding error.
    bool isZero() const;
    bool isExact() const;

    double value = 0;
    double error = 0; // the standard error
};

/// Such as "−9.79 ± 0.04 m/s²", rounded to two significant digits of the error.
QString estimateText(const Estimate& estimate, const char* unit);

struct Fit {
    Range times; // of the first and last points
    std::size_t points = 0;
    // These are the values at the time of the first point.
    Estimate position;
    Estimate velocity;
    Estimate acceleration;
    double rms = 0; // of the residuals

    double positionAt(double time) const
    {
        const double elapsed = time - times.min;
        return position.value + elapsed * (velocity.value + acceleration.value * elapsed / 2);
    }
    double velocityAt(double time) const { return velocity.value + acceleration.value * (time - times.min); }
};

/// The samples of a run, which is in time order, from one time to another, both included.
std::span<const Sample> samplesWithin(std::span<const Sample> samples, Range times);

/// Calls a function for each point, in any order. It is not a list, because the points may not fit in memory.
using Points = std::function<void(const std::function<void(const Sample&)>&)>;

/// Returns nothing if there are too few points: a parabola needs four, at three different times or more.
std::optional<Fit> fitMotion(const Points& points, Axis axis, bool isStraight = false);
/// Positions that were integrated lie deceptively close to a curve, so the errors come from the velocities.
std::optional<Fit> fitIntegrated(const Points& positions, const Points& velocities, Axis axis, bool isStraight = false);
/// Fits the points from one time to another.
std::optional<Fit> fitMotion(const Measurement& measurement, Range times, Axis axis, bool isStraight = false);

/// How far a run is from measured points, as a root mean square. After its end, its body stays where it is.
double misfit(const Run& run, std::span<const Sample> samples);

} // namespace kinetape
