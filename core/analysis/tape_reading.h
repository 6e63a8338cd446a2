// One strip of a run's tape, laid along a ruler and read.
#pragma once

#include "core/analysis/tape_analysis.h"
#include "core/analysis/ticker.h"

namespace kinetape {

struct BenchSetup {
    double rate = 50; // Hz
    int every = 5;    // dots to a gap
    int gaps = 6;     // at most
    std::size_t strip = 0;
    std::int64_t firstDot = 0;              // counted along the strip
    std::optional<std::uint32_t> errorSeed; // none for exact readings
};

class TapeReading {
public:
    /// A strip or first dot beyond the last is taken as the last.
    TapeReading(std::shared_ptr<const Ticker> ticker, BenchSetup setup);

    const BenchSetup& setup() const { return m_setup; }
    const Ticker& ticker() const { return *m_ticker; }
    double rate() const { return m_tickTimes.rate; }
    const Pass& pass() const { return m_ticker->passes()[m_setup.strip]; }
    const TapeAnalysis& analysis() const { return m_analysis; }

    std::int64_t dotCount() const { return m_dotCount; }
    /// The dot of the strip that is counted as number `counted`.
    std::int64_t dotNumbered(std::size_t counted) const;
    /// Metres along the tape from the first counted dot, without reading error.
    double placeOf(std::int64_t dot) const;
    /// The first dot that is not before a place; `dotCount` if there is none.
    std::int64_t dotFrom(double place) const;

    /// The acceleration along the tape, over the counted dots. It is an average unless `isSteady`.
    double trueAcceleration() const;
    bool isSteady() const;
    /// Whether the dots are equally spaced in time. If measured points are not, no gaps are counted.
    bool isEvenlyTimed() const;

private:
    double timeOf(std::int64_t dot) const { return m_tickTimes.timeOf(m_firstTick + dot); }
    Range countedTimes() const { return {timeOf(dotNumbered(0)), timeOf(dotNumbered(m_analysis.gaps()))}; }

    std::shared_ptr<const Ticker> m_ticker;
    BenchSetup m_setup;
    TickTimes m_tickTimes;
    std::int64_t m_firstTick = 0;
    std::int64_t m_dotCount = 0;
    double m_zero = 0;
    TapeAnalysis m_analysis;
};

} // namespace kinetape
