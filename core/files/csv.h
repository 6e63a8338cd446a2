// A run as CSV. The window and the command line both write through here, so their bytes are the same.
#pragma once

#include "core/files/output.h"
#include "core/motion/motion.h"
#include "core/text/numbers.h"

namespace kinetape {

inline constexpr double defaultTraceRate = 50; // Hz
inline constexpr Range traceRates{0.01, 1'000'000};

/// Told now and then what part is done, from 0 to 1. It may throw `Abandoned`.
using Progress = std::function<void(double)>;

/// One row for each k / rate, and one for the last instant. Throws a `Refusal` past 50 million.
std::int64_t traceRows(const Trajectory& trajectory, double rate);

void writeTrace(const Trajectory& trajectory, double rate, DecimalMark mark, const Sink& sink,
                const Progress& progress = {});
void writeEvents(std::span<const Event> events, DecimalMark mark, const Sink& sink);

} // namespace kinetape
