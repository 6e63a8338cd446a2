// Points, intervals and boxes in SI units, with y up.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

namespace kinetape {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

enum class Axis : std::uint8_t { X, Y };
inline constexpr std::array bothAxes{Axis::X, Axis::Y};

struct Vec2 {
    double x = 0;
    double y = 0;

    double& operator[](Axis axis) { return axis == Axis::X ? x : y; }
    double operator[](Axis axis) const { return axis == Axis::X ? x : y; }
    bool operator==(const Vec2&) const = default;

    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
};

inline double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}
inline double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}
inline double length(Vec2 a)
{
    return std::sqrt(dot(a, a));
}
inline int signOf(double value)
{
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// Exact at every multiple of 90°, so that a vertical launch has no sideways part at all.
Vec2 fromPolar(double magnitude, double degrees);
double degreesOf(Vec2 direction);

/// A closed interval; empty until it includes something.
struct Range {
    double min = infinity;
    double max = -infinity;

    static Range between(double a, double b) { return {std::min(a, b), std::max(a, b)}; }

    double size() const { return max - min; }
    double middle() const { return (min + max) / 2; }
    double magnitude() const { return std::max(std::abs(min), std::abs(max)); }
    bool contains(double value) const { return min <= value && value <= max; }
    double clamp(double value) const { return std::clamp(value, min, max); }
    bool operator==(const Range&) const = default;

    void include(double value) { include({value, value}); }
    void include(Range other)
    {
        min = std::min(min, other.min);
        max = std::max(max, other.max);
    }
};

inline constexpr Range unbounded{-infinity, infinity};

struct Box {
    Range x;
    Range y;

    const Range& operator[](Axis axis) const { return axis == Axis::X ? x : y; }

    static Box between(Vec2 a, Vec2 b) { return {Range::between(a.x, b.x), Range::between(a.y, b.y)}; }

    Range& operator[](Axis axis) { return axis == Axis::X ? x : y; }
    void include(Vec2 point) { include({{point.x, point.x}, {point.y, point.y}}); }
    void include(const Box& other)
    {
        x.include(other.x);
        y.include(other.y);
    }
};

} // namespace kinetape
