#include "core/analysis/tape_analysis.h"

namespace kinetape {

std::optional<double> TapeAnalysis::gap(std::size_t dot) const
{
    return dot == 0 ? std::nullopt : std::optional(positions.at(dot) - positions[dot - 1]);
}

std::optional<double> TapeAnalysis::averageVelocity(std::size_t dot) const
{
    const auto length = gap(dot);
    return length ? std::optional(*length / interval) : std::nullopt;
}

std::optional<double> TapeAnalysis::velocityAt(std::size_t dot) const
{
    if (dot == 0 || dot >= gaps())
        return std::nullopt;
    return (positions[dot + 1] - positions[dot - 1]) / (2 * interval);
}

std::optional<SuccessiveDifferences> TapeAnalysis::byDifferences() const
{
    const std::size_t n = gaps() / 2;
    if (n == 0)
        return std::nullopt;
    const std::size_t m = gaps() - n;
    const double firstSum = positions[n] - positions.front();
    const double lastSum = positions.back() - positions[m];
    return {{n, m, firstSum, lastSum, (lastSum - firstSum) / (static_cast<double>(n * m) * interval * interval)}};
}

std::optional<VelocitySlope> TapeAnalysis::bySlope() const
{
    if (gaps() < 3)
        return std::nullopt;
    VelocitySlope line{.meanTime = timeAt(gaps()) / 2};
    for (std::size_t dot = 1; dot < gaps(); ++dot) {
        const double velocity = velocityAt(dot).value_or(0);
        const double time = timeAt(dot) - line.meanTime;
        line.meanVelocity += velocity / static_cast<double>(gaps() - 1);
        line.products += time * velocity; // v̄ drops out, because the times are centred
        line.squares += time * time;
    }
    line.acceleration = line.products / line.squares;
    return line;
}

} // namespace kinetape
