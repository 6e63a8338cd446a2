#include "core/runs/parameter.h"

#include "core/text/numbers.h"

namespace kinetape {
namespace {

constexpr double stopsPerDecade = 20;
constexpr double mostStops = 2000;

/// A stretched slider takes longer steps rather than more of them.
double strideOf(const SliderScale& scale)
{
    double stride = scale.step;
    while (scale.range.size() / stride > mostStops)
        stride *= 10;
    return stride;
}

/// The number of stops from zero (or, on a logarithmic scale, from one) to a value.
double placeOf(const SliderScale& scale, double value)
{
    return scale.step > 0 ? value / strideOf(scale) : std::log10(value) * stopsPerDecade;
}

double firstPlace(const SliderScale& scale)
{
    return std::floor(placeOf(scale, scale.range.min) + 1e-9);
}

} // namespace

double SliderScale::snapped(double value) const
{
    const double grain = step > 0 ? step : std::pow(10, std::floor(std::log10(value)) - 1);
    // Dividing whole numbers gives 0.3, where 3 × 0.1 would give 0.30000000000000004.
    const double perUnit = std::pow(10, Digits::ofStep(grain).decimals);
    return std::round(std::round(value / grain) * grain * perUnit) / perUnit + 0.0;
}

double SliderScale::stepped(double value, int steps) const
{
    return snapped(step > 0 ? value + steps * step : value * std::pow(10, steps / stopsPerDecade));
}

int SliderScale::stops() const
{
    return static_cast<int>(std::ceil(placeOf(*this, range.max) - 1e-9) - firstPlace(*this));
}

double SliderScale::valueAt(int stop) const
{
    const double place = firstPlace(*this) + stop;
    return range.clamp(snapped(step > 0 ? place * strideOf(*this) : std::pow(10, place / stopsPerDecade)));
}

int SliderScale::stopNearest(double value) const
{
    if (value <= range.min || value >= range.max)
        return value <= range.min ? 0 : stops();
    return static_cast<int>(std::lround(placeOf(*this, value) - firstPlace(*this)));
}

SliderScale SliderScale::stretchedTo(double value) const
{
    SliderScale stretched = *this;
    stretched.range.include(value);
    return stretched;
}

Settings defaultsOf(const std::vector<Parameter>& parameters)
{
    Settings settings;
    for (const Parameter& parameter : parameters)
        settings.set(parameter.id, parameter.initial);
    return settings;
}

bool Condition::holds(const Settings& settings) const
{
    return std::ranges::find(anyOf, settings[parameter]) != anyOf.end();
}

} // namespace kinetape
