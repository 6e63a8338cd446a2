// The one table of units, which fields, replies, the command line and imported files all read.
#pragma once

#include <QString>

#include <optional>

namespace kinetape {

/// The power of each base quantity.
struct Dimension {
    int length = 0;
    int time = 0;
    int mass = 0;
    int angle = 0;
    int other = 0; // volts, degrees Celsius and whatever else mechanics has no use for

    bool operator==(const Dimension&) const = default;
};

namespace dimension {
inline constexpr Dimension none{};
inline constexpr Dimension length{.length = 1};
inline constexpr Dimension time{.time = 1};
inline constexpr Dimension speed{.length = 1, .time = -1};
inline constexpr Dimension acceleration{.length = 1, .time = -2};
} // namespace dimension

/// Such as "speed", in the user's language.
QString nameOf(Dimension kind);

struct Unit {
    double size = 1; // in SI units and degrees; 0 if it has no fixed size, as for pixels and frames
    Dimension kind;

    /// Reads a symbol or words, in any case: "cm", "km/h", "m s⁻²", "Sekunden" or "tenths of a second".
    static std::optional<Unit> named(const QString& text);
    bool operator==(const Unit&) const = default;
};

} // namespace kinetape
