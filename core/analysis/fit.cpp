#include "core/analysis/fit.h"

#include "core/motion/instant.h"
#include "core/text/numbers.h"

#include <Eigen/Cholesky>

namespace kinetape {

bool Estimate::isZero() const
{
    const double size = std::abs(value);
    return size < 1e-14 || (size + error < 1e-9 && size < 100 * error);
}

bool Estimate::isExact() const
{
    return error < 1e-9 * (isZero() ? 1 : std::abs(value));
}

QString estimateText(const Estimate& estimate, const char* unit)
{
    const auto decimalsFor = [](int count, double value) {
        return std::max(0, count - 1 - static_cast<int>(std::floor(std::log10(std::abs(value)) + 1e-9)));
    };
    // An exact value has six decimals, or more if it is small.
    const Digits digits{!estimate.isExact() ? decimalsFor(2, estimate.error)
                        : estimate.isZero() ? 6
                                            : std::max(6, decimalsFor(4, estimate.value))};
    return withUnit(formatNumber(estimate.value, digits) + " ± " + formatNumber(estimate.error, digits), unit);
}

std::span<const Sample> samplesWithin(std::span<const Sample> samples, Range times)
{
    const double slack =
        samples.empty() ? 0 : instantTolerance * Range{samples.front().time, samples.back().time}.magnitude();
    const auto first = std::ranges::lower_bound(samples, times.min - slack, {}, &Sample::time);
    return {first, std::ranges::upper_bound(first, samples.end(), times.max + slack, {}, &Sample::time)};
}

std::optional<Fit> fitMotion(const Points& points, Axis axis, bool isStraight)
{
    Fit fit;
    double zero = 0;
    points([&](const Sample& sample) {
        fit.times.include(sample.time);
        if (fit.points++ == 0)
            zero = sample.position[axis];
    });
    const std::size_t terms = isStraight ? 2 : 3;
    if (fit.points <= terms || fit.times.size() == 0)
        return std::nullopt;

    // The fit is made in u, which runs from −1 to 1, and from the first position. The normal equations
    // are then well conditioned wherever the clock and the ruler start.
    const double half = fit.times.size() / 2;
    const auto powersAt = [&](const Sample& sample) {
        const double u = (sample.time - fit.times.min) / half - 1;
        return Eigen::Vector3d(1, u, isStraight ? 0 : u * u);
    };
    Eigen::Matrix3d normal = Eigen::Vector3d(0, 0, isStraight ? 1 : 0).asDiagonal();
    Eigen::Vector3d moments = Eigen::Vector3d::Zero();
    bool hasThirdTime = false;
    points([&](const Sample& sample) {
        const Eigen::Vector3d powers = powersAt(sample);
        normal += powers * powers.transpose();
        moments += powers * (sample.position[axis] - zero);
        hasThirdTime |= sample.time > fit.times.min && sample.time < fit.times.max;
    });
    if (!isStraight && !hasThirdTime)
        return std::nullopt;
    const Eigen::LDLT<Eigen::Matrix3d> solver(normal);
    const Eigen::Vector3d coefficients = solver.solve(moments);
    double squares = 0;
    points([&](const Sample& sample) {
        squares += std::pow(sample.position[axis] - zero - coefficients.dot(powersAt(sample)), 2);
    });
    fit.rms = std::sqrt(squares / static_cast<double>(fit.points));

    // Each answer is some w·c, whose variance is s²·wᵀN⁻¹w.
    const auto estimate = [&](double constant, double linear, double quadratic) {
        const Eigen::Vector3d weights(constant, linear, isStraight ? 0 : quadratic);
        const double variance = squares / static_cast<double>(fit.points - terms) * weights.dot(solver.solve(weights));
        return Estimate{weights.dot(coefficients), std::sqrt(variance)};
    };
    fit.position = estimate(1, -1, 1);
    fit.position.value += zero;
    fit.velocity = estimate(0, 1 / half, -2 / half);
    fit.acceleration = estimate(0, 0, 2 / (half * half));
    return std::isfinite(fit.acceleration.value + fit.acceleration.error + fit.velocity.error) ? std::optional(fit)
                                                                                               : std::nullopt;
}

std::optional<Fit> fitIntegrated(const Points& positions, const Points& velocities, Axis axis, bool isStraight)
{
    std::optional<Fit> fit = fitMotion(positions, axis, isStraight);
    if (const auto line = fit ? fitMotion(velocities, axis, true) : std::nullopt) {
        fit->velocity.error = line->position.error;
        fit->acceleration.error = isStraight ? 0 : line->velocity.error;
    }
    return fit;
}

std::optional<Fit> fitMotion(const Measurement& measurement, Range times, Axis axis, bool isStraight)
{
    const std::span<const Sample> samples = samplesWithin(measurement.samples, times);
    const Points positions = [samples](const auto& visit) { std::ranges::for_each(samples, std::cref(visit)); };
    const Points velocities = [&](const auto& visit) {
        for (const Sample& sample : samples)
            visit(
                {sample.time, measurement.velocities[static_cast<std::size_t>(&sample - measurement.samples.data())]});
    };
    return measurement.isOfVelocity() ? fitIntegrated(positions, velocities, axis, isStraight)
                                      : fitMotion(positions, axis, isStraight);
}

double misfit(const Run& run, std::span<const Sample> samples)
{
    // A few thousand evenly spaced points give nearly the same result, and keep sliders responsive.
    double squares = 0;
    double count = 0;
    for (std::size_t index = 0; index < samples.size(); index += 1 + samples.size() / 5000, ++count)
        squares += std::pow(length(run.trajectory().at(samples[index].time).position - samples[index].position), 2);
    return std::sqrt(squares / count);
}

} // namespace kinetape
