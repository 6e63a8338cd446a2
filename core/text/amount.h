// Numbers as people type them: "16,5", "72 km/h", "50/3.6", "3.53×10^1" or "ー５".
#pragma once

#include "core/text/units.h"

namespace kinetape {

struct Amount {
    double number = 0;
    std::optional<Unit> unit;
    QString unitText;

    /// Reads a finite number or some arithmetic, and any unit after it. A comma is a decimal mark.
    static std::optional<Amount> parse(const QString& text);
};

/// The value of a typed amount in `unit`, which it is taken to have unless it names another.
/// None if the text is not an amount. Throws a `Refusal` for a unit of the wrong kind.
/// Anything nearer to zero than 10⁻⁴⁰ is zero.
std::optional<double> parseAmount(const QString& text, const char* unit = "");

/// As `parseAmount`, but throws a `Refusal` if the text is not an amount.
double readAmount(const QString& text, const char* unit);

/// A unit that may have a factor before it, as in "10 ms", "1/50 s" or "×10⁻² m".
std::optional<Unit> parseScaledUnit(const QString& text);

} // namespace kinetape
