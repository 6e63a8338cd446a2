#include "core/analysis/fit.h"

#include "core/motion/instant.h"
#include "core/text/numbers.h"

#include <Eigen/Cholesky>

namespace kinetape {

QString estimateText(const Estimate& estimate, const char* unit)
{
    const Digits digits{std::min(6, Digits::significant(2, std::max(estimate.error, 1e-6)).decimals)};
    return withUnit(forPeople(estimate.value, digits) + " ± " + forPeople(estimate.error, digits), unit);
}

std::span<const Sample> samplesWithin(std::span<const Sample> samples, Range times)
{
    const double slack =
        samples.empty() ? 0 : instantTolerance * Range{samples.front().time, samples.back().time}.magnitude();
    const auto first = std::ranges::lower_bound(samples, times.min - slack, {}, &Sample::time);
    return {first, std::ranges::upper_bound(first, samples.end(), times.max + slack, {}, &Sample::time)};
}

std::optional<Fit> fitMotion(std::span<const Sample> samples, Axis axis, bool isStraight)
{
    const std::size_t terms = isStraight ? 2 : 3;
    const auto isInside = [samples](const Sample& sample) {
        return sample.time > samples.front().time && sample.time < samples.back().time;
    };
    if (samples.size() <= terms || samples.front().time == samples.back().time
        || (!isStraight && std::ranges::none_of(samples, isInside)))
        return std::nullopt;

    // The fit is made in u, which runs from −1 to 1, and from the first position. The normal equations
    // are then well conditioned wherever the clock and the ruler start.
    Fit fit{{samples.front().time, samples.back().time}, samples.size()};
    const double half = fit.times.size() / 2;
    const double zero = samples.front().position[axis];
    const auto powersAt = [&](const Sample& sample) {
        const double u = (sample.time - fit.times.min) / half - 1;
        return Eigen::Vector3d(1, u, isStraight ? 0 : u * u);
    };
    Eigen::Matrix3d normal = Eigen::Vector3d(0, 0, isStraight ? 1 : 0).asDiagonal();
    Eigen::Vector3d moments = Eigen::Vector3d::Zero();
    for (const Sample& sample : samples) {
        const Eigen::Vector3d powers = powersAt(sample);
        normal += powers * powers.transpose();
        moments += powers * (sample.position[axis] - zero);
    }
    const Eigen::LDLT<Eigen::Matrix3d> solver(normal);
    const Eigen::Vector3d coefficients = solver.solve(moments);
    double squares = 0;
    for (const Sample& sample : samples)
        squares += std::pow(sample.position[axis] - zero - coefficients.dot(powersAt(sample)), 2);
    fit.rms = std::sqrt(squares / static_cast<double>(samples.size()));

    // Each answer is some w·c, whose variance is s²·wᵀN⁻¹w.
    const auto estimate = [&](double constant, double linear, double quadratic) {
        const Eigen::Vector3d weights(constant, linear, isStraight ? 0 : quadratic);
        const double variance =
            squares / static_cast<double>(samples.size() - terms) * weights.dot(solver.solve(weights));
        return Estimate{weights.dot(coefficients), std::sqrt(variance)};
    };
    fit.position = estimate(1, -1, 1);
    fit.position.value += zero;
    fit.velocity = estimate(0, 1 / half, -2 / half);
    fit.acceleration = estimate(0, 0, 2 / (half * half));
    return std::isfinite(fit.acceleration.value + fit.acceleration.error + fit.velocity.error) ? std::optional(fit)
                                                                                               : std::nullopt;
}

double misfit(const Run& run, std::span<const Sample> samples)
{
    // Among very many points, an even few thousand say as much and keep a slider live.
    double squares = 0;
    double count = 0;
    for (std::size_t index = 0; index < samples.size(); index += 1 + samples.size() / 5000, ++count)
        squares += std::pow(length(run.trajectory.at(samples[index].time).position - samples[index].position), 2);
    return std::sqrt(squares / count);
}

} // namespace kinetape
