#include "core/motion/smoothing.h"

#include "core/motion/geometry.h"

#include <Eigen/LU>

namespace kinetape {
namespace {

constexpr std::size_t longestStretch = 3000;
constexpr std::size_t enoughForNoise = 16; // readings
constexpr double worstExcess = 64;         // of a stretch's squared residuals, over what the noise allows

Range rangeOfValues(std::span<const double> values)
{
    const auto [least, greatest] = std::ranges::minmax(values);
    return {least, greatest};
}

/// How far four readings are from one parabola: their third divided difference, scaled to the size of their noise.
double roughnessAt(const Readings& readings, std::size_t first)
{
    double difference = 0;
    double squares = 0;
    for (std::size_t each = first; each < first + 4; ++each) {
        double weight = 1;
        for (std::size_t other = first; other < first + 4; ++other)
            weight *= other == each ? 1 : readings.times[each] - readings.times[other];
        difference += (readings.values[each] - readings.values[first]) / weight;
        squares += 1 / (weight * weight);
    }
    return std::isfinite(squares) ? std::abs(difference) / std::sqrt(squares) : 0;
}

/// Estimates the noise from the 60th percentile, which for a normal distribution is 0.84 standard deviations.
double noiseFromRoughness(std::vector<double> roughness)
{
    std::ranges::sort(roughness);
    return roughness.empty() ? 0 : roughness[roughness.size() * 6 / 10] / 0.84;
}

/// A sonar is noisier far away, and a video where the body is fast. This is the noise in each block of readings.
std::vector<double> localNoiseIn(const Readings& readings, double usual)
{
    const std::size_t count = readings.values.size();
    std::vector<double> local((count + enoughForNoise - 1) / enoughForNoise, usual);
    for (std::size_t block = 0; block < local.size() && count >= 2 * enoughForNoise; ++block) {
        const std::size_t first = std::min(block * enoughForNoise, count - 3 - enoughForNoise);
        std::vector<double> roughness(enoughForNoise);
        for (std::size_t index = 0; index < roughness.size(); ++index)
            roughness[index] = roughnessAt(readings, first + index);
        // Slightly more than the usual noise is chance, and vastly more means that the sensor has lost the body.
        if (const double own = noiseFromRoughness(std::move(roughness)); own > 2 * usual && own < 100 * usual)
            local[block] = std::min(own, 10 * usual);
    }
    return local;
}

/// A coarse sensor repeats itself, and shows its noise only by flickering to the next value and back.
double quantizationNoiseIn(std::span<const double> values)
{
    double smallest = infinity;
    int count = 0;
    for (std::size_t index = 2; index < values.size(); ++index) {
        const double step = std::abs(values[index] - values[index - 1]);
        smallest = step > 0 ? std::min(smallest, step) : smallest;
        count += step > 0 && values[index] == values[index - 2] ? 1 : 0;
    }
    return count >= 3 ? smallest / 2 : 0;
}

/// The value at a reading's time of the cubic through its four neighbours.
double expectedAt(const Readings& readings, std::size_t index)
{
    const std::array neighbours{index - 2, index - 1, index + 1, index + 2};
    const auto& t = readings.times;
    double expected = 0;
    for (const std::size_t each : neighbours) {
        double weight = 1;
        for (const std::size_t other : neighbours)
            weight *= other == each ? 1 : (t[index] - t[other]) / (t[each] - t[other]);
        expected += weight * readings.values[each];
    }
    return expected;
}

/// A false echo is one reading that lies far outside its four neighbours, and off their curve. It is moved onto it.
void removeSpikes(Readings& readings, double noise)
{
    std::vector<double>& values = readings.values;
    for (std::size_t index = 2; index + 2 < values.size() && values.size() >= enoughForNoise; ++index) {
        const Range around =
            rangeOfValues(std::array{values[index - 2], values[index - 1], values[index + 1], values[index + 2]});
        const double tooFar = 3 * around.size() + 6 * noise;
        if (std::abs(values[index] - around.clamp(values[index])) > tooFar
            && std::abs(values[index] - expectedAt(readings, index)) > tooFar)
            values[index] = around.clamp(expectedAt(readings, index));
    }
}

/// From the parabola through a reading and its two neighbours, or through the three at an end.
Trend trendOfThree(const Readings& readings, std::size_t index)
{
    const std::size_t middle = std::clamp<std::size_t>(index, 1, readings.values.size() - 2);
    const auto t = readings.times.subspan(middle - 1, 3);
    const auto x = std::span(readings.values).subspan(middle - 1, 3);
    const double before = (x[1] - x[0]) / (t[1] - t[0]);
    const double curvature = 2 * ((x[2] - x[1]) / (t[2] - t[1]) - before) / (t[2] - t[0]);
    return {readings.values[index], before + curvature * (readings.times[index] - (t[0] + t[1]) / 2), curvature};
}

/// For a reading that no longer stretch explains. Where its neighbours bend the other way, the sensor has lost the
/// body, and the gentlest slope among them is the best that is known.
Trend roughTrendAt(const Readings& readings, std::size_t index)
{
    Trend trend = trendOfThree(readings, index);
    const std::size_t count = readings.values.size();
    if (count < enoughForNoise)
        return trend;
    Range curvatures;
    Range slopes;
    for (std::size_t near = std::max<std::size_t>(index, 2) - 2; near <= std::min(index + 2, count - 1); ++near) {
        const Trend other = trendOfThree(readings, near);
        curvatures.include(other.curvature);
        slopes.include(other.slope);
    }
    return curvatures.contains(0) ? Trend{trend.value, slopes.clamp(0), 0} : trend;
}

/// The weighted sums of the parabolas that cover each reading.
class TrendSums {
public:
    TrendSums(const Readings& readings, double noise)
        : m_readings(readings), m_noise(noise), m_localNoise(localNoiseIn(readings, noise)),
          m_sums(readings.values.size()), m_weights(readings.values.size())
    {
    }

    /// Returns whether the parabola of the stretch is close enough to count.
    bool add(std::size_t first, std::size_t count, double weight)
    {
        // x = c₀ + c₁·u + c₂·u², where u runs from −1 to 1.
        const auto times = m_readings.times.subspan(first, count);
        const auto values = std::span(m_readings.values).subspan(first, count);
        const double perHalf = 2 / (times.back() - times.front());
        const auto uAt = [&](std::size_t index) { return (times[index] - times.front()) * perHalf - 1; };
        Eigen::Vector4d powers = Eigen::Vector4d::Zero();
        Eigen::Vector3d moments = Eigen::Vector3d::Zero();
        for (std::size_t index = 0; index < count; ++index) {
            const double u = uAt(index);
            powers += Eigen::Vector4d(u, u * u, u * u * u, u * u * u * u);
            moments += Eigen::Vector3d(1, u, u * u) * (values[index] - values.front());
        }
        const auto n = static_cast<double>(count);
        const Eigen::Matrix3d normal{
            {n, powers[0], powers[1]}, {powers[0], powers[1], powers[2]}, {powers[1], powers[2], powers[3]}};
        const Eigen::Vector3d c = normal.inverse() * moments;
        const auto valueAt = [&](double u) { return values.front() + c[0] + u * (c[1] + u * c[2]); };

        // In units of the noise, the squared residuals sum to about f ± √(2f), for f degrees of freedom.
        double squares = 0;
        for (std::size_t index = 0; index < count; ++index)
            squares +=
                std::pow((values[index] - valueAt(uAt(index))) / m_localNoise[(first + index) / enoughForNoise], 2);
        const double freedom = n - 3;
        // Any three readings lie on a parabola, so they count only if they lie in a line.
        const double excess = count == 3 ? (std::abs(c[2]) <= m_noise / 100 ? 0 : infinity)
                                         : squares / (1.2 * freedom + 3 * std::sqrt(2 * freedom));
        if (!c.allFinite() || excess > worstExcess)
            return false;
        // Real noise has the odd large error, so a stretch that nearly fits still gets some weight.
        const double trust = excess > 1 ? weight / std::pow(excess, 3) : weight;

        for (std::size_t index = 0; index < count; ++index) {
            const double u = uAt(index);
            const double share = trust * (std::pow(1 - u * u, 2) + 0.01); // a parabola is surest in its middle
            Trend& sum = m_sums[first + index];
            sum.value += share * valueAt(u);
            sum.slope += share * (c[1] + 2 * c[2] * u) * perHalf;
            sum.curvature += share * 2 * c[2] * perHalf * perHalf;
            m_weights[first + index] += share;
        }
        return true;
    }

    std::vector<Trend> takeMeans()
    {
        for (std::size_t index = 0; index < m_sums.size(); ++index) {
            Trend& sum = m_sums[index];
            const double weight = m_weights[index];
            sum = weight > 0 ? Trend{sum.value / weight, sum.slope / weight, sum.curvature / weight}
                             : roughTrendAt(m_readings, index);
        }
        return std::move(m_sums);
    }

private:
    const Readings& m_readings;
    double m_noise;
    std::vector<double> m_localNoise;
    std::vector<Trend> m_sums;
    std::vector<double> m_weights;
};

} // namespace

double noiseIn(const Readings& readings)
{
    const std::size_t count = readings.values.size();
    std::vector<double> roughness;
    for (std::size_t first = 0; first + 4 <= count; first += 1 + count / 20'000)
        roughness.push_back(roughnessAt(readings, first));
    const double usual = noiseFromRoughness(std::move(roughness));
    const Range range = rangeOfValues(readings.values);
    double noise = std::max(usual, quantizationNoiseIn(readings.values));
    // A few readings cannot tell noise from corners. A large departure among them is more likely a corner, and surely
    // one if many are exactly in line, as those of a made-up journey are.
    if (count < enoughForNoise) {
        std::size_t inLine = 0;
        for (std::size_t index = 1; index + 1 < count; ++index)
            inLine += std::abs(trendOfThree(readings, index).curvature) < 1e-9 ? 1U : 0U;
        const bool isJourney = 4 * inLine >= count - 2 && noise > range.size() / 50;
        noise = isJourney ? 0 : std::min(noise, range.size() / 25);
    }
    return noise + 1e-13 * range.magnitude();
}

std::vector<Trend> trendsOf(Readings readings, double noise, const Checkpoint& checkpoint)
{
    removeSpikes(readings, noise);
    const std::size_t total = readings.values.size();
    const std::size_t longest = std::min(total, longestStretch);
    // Among very many readings, fewer stretches are tried.
    const std::size_t overlap = std::clamp<std::size_t>(200'000 / total, 2, 24);
    const std::size_t growthInHalves = overlap > 2 ? 3 : 6;
    TrendSums sums(readings, noise);
    for (std::size_t count = 3;; count = std::min(longest, count == 3 ? 4 : count * growthInHalves / 2)) {
        const std::size_t stride = std::max<std::size_t>(1, count / overlap);
        // The variance of a fitted curvature falls as the fifth power of the count.
        const double weight = std::pow(static_cast<double>(count), 5) * static_cast<double>(stride);
        bool someFit = false;
        for (std::size_t first = 0; first + count < total + stride; first += stride) {
            someFit |= sums.add(std::min(first, total - count), count, weight);
            if (checkpoint && first % 4096 < stride)
                checkpoint();
        }
        if ((!someFit && count > 3) || count == longest)
            return sums.takeMeans();
    }
}

} // namespace kinetape
