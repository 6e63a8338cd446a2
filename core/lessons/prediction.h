// A student's sketch of a chart, or throw at a target, and how well it did.
#pragma once

#include "core/analysis/round_numbers.h"
#include "core/runs/quantity.h"
#include "core/text/message.h"

namespace kinetape {

/// A value at each of some evenly spaced times, wherever the student has drawn.
using Sketch = std::array<std::optional<double>, 121>;

/// The pad's times and values, which give away neither the sign nor the shape.
struct SketchFrame {
    SketchFrame(Quantity quantity, const Run& run);

    double timeOf(std::size_t column) const { return seconds * static_cast<double>(column) / (Sketch().size() - 1); }
    std::size_t columnAt(double time) const;
    /// Draws a straight stroke between two points of (time, value).
    void stroke(Sketch& sketch, Vec2 from, Vec2 to) const;

    double seconds;
    RoundAxis values;
};

struct Prediction {
    Source about;
    Quantity quantity;
    Sketch sketch;
    std::optional<int> score; // out of 100, once the truth has been shown

    bool operator==(const Prediction&) const = default;
};

struct Throw {
    double target = 0; // m
    double landed = 0;

    static double radiusOf(double target) { return target / 30; }
    bool hits() const { return std::abs(landed - target) <= radiusOf(target); }
    Message verdict() const;
    bool operator==(const Throw&) const = default;
};

} // namespace kinetape
