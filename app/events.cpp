#include "app/command_line.h"
#include "app/commands.h"
#include "core/files/csv.h"

namespace kinetape {

Job exportEvents(const QStringList& words)
{
    const CommandLine call(words, {"set=", "decimal-comma", "output="});
    const SharedRun run = call.run();
    call.write([&](const Sink& sink) { writeEvents(run->events, {}, call.dialect(), sink); });
    return {};
}

} // namespace kinetape
