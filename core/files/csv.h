// Runs and tapes as CSV. The window and the command line both write through here, so their bytes are the same.
#pragma once

#include "core/analysis/tape_analysis.h"
#include "core/analysis/trace.h"
#include "core/files/csv_rows.h"
#include "core/motion/checkpoint.h"

namespace kinetape {

inline constexpr double defaultTraceRate = 50; // Hz
inline constexpr Range traceRates{0.01, 1'000'000};

/// Returns the total number of rows. Throws a `Refusal` if there are more than 50 million.
std::int64_t checkedRows(std::span<const Trace> traces);

/// Writes the traces under one header. Formatting numbers is most of the work, so `writeBlocks` may use threads.
void writeTraces(std::span<const Trace> traces, Dialect dialect, const Sink& sink,
                 const BlockWriter& writeBlocks = writeBlocksInTurn, const Progress& progress = {});
void writeTraceRows(std::span<const Trace> traces, std::int64_t first, std::int64_t count, Dialect dialect,
                    const Sink& sink);
/// The cells that go with the `withheld` measures are left empty, as a trace's are.
void writeEvents(std::span<const Event> events, const std::set<Measure>& withheld, Dialect dialect, const Sink& sink);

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
