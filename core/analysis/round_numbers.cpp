#include "core/analysis/round_numbers.h"

namespace kinetape {

constexpr double roundingSlack = 1e-9;

double roundUp125(double value)
{
    const double decade = std::pow(10, std::floor(std::log10(value)));
    for (const double factor : {1, 2, 5}) {
        if (factor * decade >= value * (1 - roundingSlack))
            return factor * decade;
    }
    return 10 * decade;
}

std::vector<double> multiplesWithin(Range range, double step)
{
    std::vector<double> multiples;
    const auto last = std::llround(std::floor(range.max / step + roundingSlack));
    for (auto index = std::llround(std::ceil(range.min / step - roundingSlack)); index <= last; ++index)
        multiples.push_back(static_cast<double>(index) * step);
    return multiples;
}

RoundAxis roundAxis(Range values, double intervals)
{
    values.include(0);
    if (values.size() < 1e-9)
        return {{-1, 1}, 1};
    const double step = roundUp125(values.size() / intervals);
    return {{std::floor(values.min / step + roundingSlack) * step, std::ceil(values.max / step - roundingSlack) * step},
            step};
}

} // namespace kinetape
