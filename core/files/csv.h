// Runs and tapes as CSV. The window and the command line both write through here, so their bytes are the same.
#pragma once

#include "core/analysis/tape_analysis.h"
#include "core/files/csv_rows.h"
#include "core/models/run.h"
#include "core/motion/checkpoint.h"

namespace kinetape {

inline constexpr double defaultTraceRate = 50; // Hz
inline constexpr Range traceRates{0.01, 1'000'000};

/// A row at each k / rate and one at the last instant, or else a row for each of some measured points.
struct Trace {
    SharedRun run;
    double rate = defaultTraceRate;
    QString name;                   // for a first column, when there are several traces
    std::span<const Sample> points; // the run's own

    /// The rows that match the dots: a measured run's points, and for any other run the ticker's times.
    static Trace ofDots(const SharedRun& run, double tickerRate, const QString& name = {})
    {
        return {run, tickerRate, name, run->samples()};
    }

    std::int64_t rows() const;
    State row(std::int64_t index) const;
    /// The last row that is not after a time.
    std::int64_t rowAt(double time) const;
};

/// Throws a `Refusal` past 50 million.
std::int64_t checkedRows(std::span<const Trace> traces);

/// One after another, under one header. Making digits is nearly all the work, which `writeBlocks` may share out.
void writeTraces(std::span<const Trace> traces, Dialect dialect, const Sink& sink,
                 const BlockWriter& writeBlocks = writeBlocksInTurn, const Progress& progress = {});
void writeTraceRows(const Trace& trace, std::int64_t first, std::int64_t count, Dialect dialect, const Sink& sink);
void writeEvents(std::span<const Event> events, Dialect dialect, const Sink& sink);

struct LengthUnit {
    const char* symbol;
    const char* perSecond;
    const char* perSecondSquared;
    double perMetre;
};

inline constexpr LengthUnit inMetres{"m", "m/s", "m/s²", 1};
inline constexpr LengthUnit inCentimetres{"cm", "cm/s", "cm/s²", 100};

/// Without answers, the columns that a student works out are left empty.
void writeTapeTable(const TapeAnalysis& tape, LengthUnit length, bool withAnswers, Dialect dialect, const Sink& sink);

} // namespace kinetape
