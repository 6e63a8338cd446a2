#include "app/call.h"
#include "app/commands.h"
#include "core/files/csv.h"
#include "core/models/validation.h"

namespace kinetape {

void exportTrace(const QStringList& words)
{
    const Call call(words, {"set=", "rate=", "decimal-comma", "output="});
    const double rate =
        call.has("rate") ? readNumber("--rate", call.value("rate"), traceRates, unit::hertz) : defaultTraceRate;
    const SharedRun run = call.run();
    call.write([&](const Sink& sink) { writeTrace(run->trajectory, rate, call.decimalMark(), sink); });
}

} // namespace kinetape
