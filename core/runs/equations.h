// A run's equations, with its numbers in them.
#pragma once

#include "core/motion/geometry.h"
#include "core/text/message.h"

#include <functional>
#include <vector>

namespace kinetape {

struct Run;

struct Equation {
    Axis axis; // which gives it its colour
    QString html;
};

/// c₀ + c₁·f + c₂·f², as rich text and without the terms that are zero.
QString polynomial(std::initializer_list<double> coefficients, const QString& factor);

/// For each body, taken from its state at `since`.
std::vector<Equation> constantAccelerationEquations(const Run& run, double since);

/// The equations that hold from a time on. They are written when they are shown, in the language of that moment.
struct EquationSet {
    double since = 0;
    Message caption;
    std::vector<Equation> (*write)(const Run&, double since) = constantAccelerationEquations;
};

} // namespace kinetape
