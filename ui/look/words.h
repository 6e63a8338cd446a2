// What the window calls events and quantities.
#pragma once

#include "core/analysis/quantity.h"
#include "core/lessons/lesson.h"
#include "core/text/numbers.h"

#include <QColor>
#include <QCoreApplication>

namespace kinetape {

/// A letter in italics with a subscript, or an upright word.
struct Symbol {
    QString letter;
    QString subscript;
    QString word;

    QString html() const;
};

/// One line of rich text.
QString colouredLine(const QString& html, const QColor& colour);

class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString nameOf(EventKind kind);
    static QString nameOf(Quantity quantity);
    /// A run along one line needs no subscripts.
    static Symbol symbolOf(Quantity quantity, const Run& run);

    /// Digits that suit the whole run, so that they do not change as it plays.
    static Digits digitsFor(Quantity quantity, const Run& run);
    static QString valueWithUnit(Quantity quantity, const Run& run, double value);

    /// A sentence for screen readers.
    static QString describe(const std::vector<Quantity>& quantities, const Run& run, const State& state);
    /// The position and the velocity, but for what the lesson conceals.
    static QString stateOf(const Lesson& lesson, const Run& run, const State& state);
};

} // namespace kinetape
