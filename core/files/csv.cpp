#include "core/files/csv.h"

#include "core/motion/instant.h"
#include "core/text/message.h"

#include <vector>

namespace kinetape {
namespace {

void addTraceHeader(CsvRows& rows, bool named)
{
    if (named)
        rows.add("run");
    rows.add("t (s)", "x (m)", "y (m)", "vx (m/s)", "vy (m/s)", "ax (m/s^2)", "ay (m/s^2)", "speed (m/s)",
             "distance (m)");
    rows.endRow();
}

void addTraceRows(CsvRows& rows, const Trace& trace, std::int64_t first, std::int64_t end, bool named)
{
    for (std::int64_t index = first; index < end; ++index) {
        const State state = trace.row(index);
        if (named)
            rows.add(trace.name);
        rows.add(state.time, state.position, state.velocity, state.acceleration, state.speed(), state.distance);
        rows.endRow();
    }
    rows.finish();
}

} // namespace

std::int64_t checkedRows(std::span<const Trace> traces)
{
    std::int64_t rows = 0;
    for (const Trace& trace : traces)
        rows += trace.rows();
    if (rows > 50'000'000)
        throw Refusal({QT_TRANSLATE_NOOP("Core", "A rate of %1 Hz would give %2 rows, and the limit is 50 million. "
                                                 "Lower the rate or shorten the duration."),
                       {asTyped(traces.front().rate()), QString::number(rows)}});
    return rows;
}

void writeTraces(std::span<const Trace> traces, Dialect dialect, const Sink& sink, const BlockWriter& writeBlocks,
                 const Progress& progress)
{
    checkedRows(traces);
    const bool named = traces.size() > 1;
    CsvRows rows(dialect, sink);
    if (named)
        sink("\xEF\xBB\xBF"); // without this mark, Excel misreads the ° and accents in names
    addTraceHeader(rows, named);
    rows.finish();

    constexpr std::int64_t rowsPerBlock = 8192;
    std::vector<std::pair<const Trace*, std::int64_t>> blocks; // each with its first row
    for (const Trace& trace : traces) {
        for (std::int64_t first = 0; first < trace.rows(); first += rowsPerBlock)
            blocks.emplace_back(&trace, first);
    }
    const auto makeBlock = [&](std::size_t index) {
        return writtenBy([&](const Sink& text) {
            const auto [trace, first] = blocks[index];
            CsvRows block(dialect, text);
            addTraceRows(block, *trace, first, std::min(first + rowsPerBlock, trace->rows()), named);
        });
    };
    double written = 0;
    writeBlocks(blocks.size(), makeBlock, [&](std::string_view block) {
        sink(block);
        if (progress)
            progress(++written / static_cast<double>(blocks.size()));
    });
}

void writeTraceRows(std::span<const Trace> traces, std::int64_t first, std::int64_t count, Dialect dialect,
                    const Sink& sink)
{
    CsvRows rows(dialect, sink);
    addTraceHeader(rows, traces.size() > 1);
    for (const Trace& trace : traces)
        addTraceRows(rows, trace, first, first + count, traces.size() > 1);
}

void writeEvents(std::span<const Event> events, const std::set<Measure>& withheld, Dialect dialect, const Sink& sink)
{
    CsvRows rows(dialect, sink);
    rows.add("t (s)", "event", "x (m)", "y (m)", "vx before (m/s)", "vy before (m/s)", "vx after (m/s)",
             "vy after (m/s)");
    rows.endRow();
    for (const Event& event : events) {
        const State before = without(withheld, {event.time, event.position, event.before});
        rows.add(event.time, event.kind->id, before.position, before.velocity,
                 without(withheld, {.velocity = event.after}).velocity);
        rows.endRow();
    }
    rows.finish();
}

void writeTapeTable(const TapeAnalysis& tape, LengthUnit length, bool withAnswers, Dialect dialect, const Sink& sink)
{
    const auto heading = [](const std::string& name, const char* unit) { return name + " (" + unit + ')'; };
    const auto answer = [&](std::optional<double> value) {
        return value && withAnswers ? std::optional(*value * length.perMetre) : std::nullopt;
    };
    CsvRows rows(dialect, sink);
    rows.add("dot", "t (s)", heading("position", length.symbol).c_str(), heading("gap", length.symbol).c_str(),
             heading("average velocity", length.perSecond).c_str(),
             heading("velocity at dot", length.perSecond).c_str());
    rows.endRow();
    for (std::size_t dot = 0; dot < tape.positions.size(); ++dot) {
        rows.add(static_cast<double>(dot), tape.timeAt(dot), tape.positions[dot] * length.perMetre,
                 answer(tape.gap(dot)), answer(tape.averageVelocity(dot)), answer(tape.velocityAt(dot)));
        rows.endRow();
    }
    rows.finish();
}

} // namespace kinetape
