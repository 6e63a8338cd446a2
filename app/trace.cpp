#include "app/command_line.h"
#include "app/commands.h"
#include "core/files/csv.h"
#include "core/runs/validation.h"
#include "ui/system/worker.h"

namespace kinetape {

Job exportTrace(const QStringList& words)
{
    const CommandLine call(words, {"set=", "rate=", "decimal-comma", "output="});
    const double rate =
        call.has("rate") ? readNumber("--rate", call.value("rate"), traceRates, unit::hertz) : defaultTraceRate;
    const std::array traces{call.has("rate") ? Trace{call.run(), rate} : Trace::ofDots(call.run(), rate)};
    checkedRows(traces);
    call.write([&](const Sink& sink) { writeTraces(traces, call.dialect(), sink, writeBlocksInParallel); });
    return {};
}

} // namespace kinetape
