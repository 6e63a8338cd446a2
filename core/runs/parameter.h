// What a model says about one of its inputs. The panel, --set and validation are all driven by this.
#pragma once

#include "core/motion/geometry.h"
#include "core/runs/settings.h"
#include "core/text/message.h"

#include <optional>
#include <vector>

namespace kinetape {

namespace unit {
inline constexpr const char* metre = "m";
inline constexpr const char* second = "s";
inline constexpr const char* velocity = "m/s";
inline constexpr const char* acceleration = "m/s²";
inline constexpr const char* degree = "°";
inline constexpr const char* hertz = "Hz";
inline constexpr const char* kilogram = "kg";
inline constexpr const char* joule = "J";
} // namespace unit

namespace limit {
inline constexpr Range position{-100'000, 100'000};
inline constexpr Range height{0, 100'000};
inline constexpr Range size{0.01, 100'000};
inline constexpr Range velocity{-10'000, 10'000};
inline constexpr Range speed{0, 10'000};
inline constexpr Range acceleration{-1'000'000, 1'000'000};
inline constexpr Range duration{0.001, 3600};
} // namespace limit

/// The values that a slider offers: what a lesson usually needs, in round steps.
struct SliderScale {
    Range range;
    double step = 0; // 0 for a logarithmic scale, which keeps two significant digits

    double snapped(double value) const;
    /// A number of steps on from `value`, which may take it beyond the range.
    double stepped(double value, int steps) const;
    int stops() const;
    double valueAt(int stop) const;
    int stopNearest(double value) const;
    SliderScale stretchedTo(double value) const;
};

struct Choice {
    Id id;
    Text label;
};

/// A value worth a button of its own, such as the Moon's gravity.
struct Landmark {
    Text label;
    double value;
};

/// Holds while a choice is among `anyOf`.
struct Condition {
    ChoiceKey parameter;
    std::vector<Id> anyOf;

    bool holds(const Settings& settings) const;
};

struct Parameter {
    Id id;
    Text label;
    Text meaning = ""; // in a sentence or two that a twelve-year-old can follow
    const char* unit = "";
    Value initial;
    SliderScale slider;
    Range limits;
    std::vector<Landmark> landmarks;
    std::vector<Choice> choices; // empty for a number
    std::optional<Condition> shownWhen;
    Id startsFrom; // for the legs of a journey, the parameter that holds the velocity before the first

    bool isNumber() const { return std::holds_alternative<double>(initial); }
    bool isChoice() const { return !choices.empty(); }
    bool isShown(const Settings& settings) const { return !shownWhen || shownWhen->holds(settings); }
};

Settings defaultsOf(const std::vector<Parameter>& parameters);

/// `lesser` must lie from 0 to `greater`, as a start must lie between the walls.
struct Constraint {
    Id lesser;
    Id greater;
    std::optional<Condition> when;

    bool applies(const Settings& settings) const { return !when || when->holds(settings); }
};

} // namespace kinetape
