// Positions that somebody has measured.
#pragma once

#include "core/motion/geometry.h"

#include <QString>

#include <optional>
#include <vector>

namespace kinetape {

struct Sample {
    double time = 0;
    Vec2 position;
};

/// In time order.
using Samples = std::vector<Sample>;

struct Measurement {
    QString title;
    std::vector<Axis> axes{Axis::X};
    Samples samples;
    QString file; // the absolute path that it was imported from, if any; this is not saved

    /// The mean number of points a second, if they are even to within the rounding of their times.
    std::optional<double> evenRate() const;
};

} // namespace kinetape
