#include "core/analysis/tape_reading.h"

#include <random>
#include <ranges>
#include <utility>

namespace kinetape {
namespace {

/// Off by up to half a millimetre, and written down to a tenth of one. A dot's error depends only on the
/// seed and the dot, and the standard fixes seed_seq's output, so it is the same on every computer.
double withReadingError(double metres, std::uint32_t seed, std::int64_t tick)
{
    std::array<std::uint32_t, 1> bits{};
    std::seed_seq{seed, static_cast<std::uint32_t>(tick)}.generate(bits.begin(), bits.end());
    const double error = (bits[0] / 0x1p32 - 0.5) * 1e-3;
    return std::round((metres + error) * 1e4) / 1e4;
}

} // namespace

TapeReading::TapeReading(std::shared_ptr<const Ticker> ticker, BenchSetup setup)
    : m_ticker(std::move(ticker)), m_setup(setup), m_tickTimes(m_ticker->tickTimesAt(setup.rate))
{
    m_setup.strip = std::min(setup.strip, m_ticker->passes().size() - 1);
    m_firstTick = m_tickTimes.firstFrom(pass().times.min);
    m_dotCount = m_tickTimes.lastBy(pass().times.max) - m_firstTick + 1;
    m_setup.firstDot = std::max<std::int64_t>(0, std::min(setup.firstDot, m_dotCount - 1));
    m_zero = placeOf(m_setup.firstDot);

    m_analysis.interval = setup.every / m_tickTimes.rate;
    if (!isEvenlyTimed())
        setup.gaps = 0;
    for (std::size_t counted = 0; std::cmp_less_equal(counted, setup.gaps) && dotNumbered(counted) < m_dotCount;
         ++counted) {
        const std::int64_t dot = dotNumbered(counted);
        const bool isMisread = setup.errorSeed && counted > 0; // the first lies on the ruler's zero
        m_analysis.positions.push_back(isMisread ? withReadingError(placeOf(dot), *setup.errorSeed, m_firstTick + dot)
                                                 : placeOf(dot));
    }
}

std::int64_t TapeReading::dotNumbered(std::size_t counted) const
{
    return m_setup.firstDot + static_cast<std::int64_t>(counted) * m_setup.every;
}

double TapeReading::placeOf(std::int64_t dot) const
{
    return pass().direction * m_ticker->placeAt(timeOf(dot)) - m_zero;
}

std::int64_t TapeReading::dotFrom(double place) const
{
    const auto dots = std::views::iota(0, static_cast<int>(m_dotCount));
    return std::ranges::partition_point(dots, [&](int dot) { return placeOf(dot) < place; }) - dots.begin();
}

double TapeReading::trueAcceleration() const
{
    const Trajectory& trajectory = m_ticker->tapeTrajectory();
    const Range times = countedTimes();
    const Vec2 change = trajectory.arrivingAt(times.max).velocity - trajectory.at(times.min).velocity;
    return pass().direction * change[m_ticker->axis()] / times.size();
}

bool TapeReading::isEvenlyTimed() const
{
    return !m_ticker->measurement() || m_ticker->measurement()->evenRate();
}

bool TapeReading::isSteady() const
{
    const Range times = countedTimes();
    const Range inside{times.min, times.max - times.size() * 1e-6};
    const Range taken = m_ticker->tapeTrajectory().extent(inside).acceleration[m_ticker->axis()];
    const double mean = pass().direction * trueAcceleration();
    return std::max(taken.max - mean, mean - taken.min) <= 1e-7 * std::max(1.0, std::abs(mean));
}

} // namespace kinetape
