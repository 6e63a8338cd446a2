// What a student works out from the counted dots of a tape.
#pragma once

#include <optional>
#include <vector>

namespace kinetape {

/// a = (the sum of the last n gaps − the sum of the first n) / (n·m·T²), where m is n, or n + 1 when
/// a middle gap is left out.
struct SuccessiveDifferences {
    std::size_t n = 0;
    std::size_t m = 0;
    double firstSum = 0;
    double lastSum = 0;
    double acceleration = 0;
};

/// The least-squares line through the velocities at the dots: a = Σ(t − t̄)(v − v̄) / Σ(t − t̄)².
struct VelocitySlope {
    double meanTime = 0;
    double meanVelocity = 0;
    double products = 0;
    double squares = 0;
    double acceleration = 0;
};

struct TapeAnalysis {
    std::vector<double> positions; // m
    double interval = 0;           // T, in seconds

    std::size_t gaps() const { return positions.empty() ? 0 : positions.size() - 1; }
    double timeAt(std::size_t dot) const { return static_cast<double>(dot) * interval; }
    /// The gap that ends at a dot, counting dots from 0. The first has none.
    std::optional<double> gap(std::size_t dot) const;
    std::optional<double> averageVelocity(std::size_t dot) const;
    /// The average over the gaps on both sides, so the first and last dots have none.
    std::optional<double> velocityAt(std::size_t dot) const;

    /// Needs two gaps.
    std::optional<SuccessiveDifferences> byDifferences() const;
    /// Needs three gaps.
    std::optional<VelocitySlope> bySlope() const;
};

} // namespace kinetape
