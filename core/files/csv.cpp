#include "core/files/csv.h"

#include "core/motion/instant.h"
#include "core/text/message.h"

#include <vector>

namespace kinetape {
namespace {

void addTraceHeader(CsvRows& rows)
{
    rows.add("t (s)", "x (m)", "y (m)", "vx (m/s)", "vy (m/s)", "ax (m/s^2)", "ay (m/s^2)", "speed (m/s)",
             "distance (m)");
    rows.endRow();
}

void addTraceRows(CsvRows& rows, const Trace& trace, std::int64_t first, std::int64_t end, bool named = false)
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

std::int64_t Trace::rows() const
{
    return points.empty() ? TickTimes{rate}.firstFrom(run->duration()) + 1 : std::ssize(points);
}

State Trace::row(std::int64_t index) const
{
    const Sample* point = points.empty() ? nullptr : &points[static_cast<std::size_t>(index)];
    const double time = point ? point->time : std::min(TickTimes{rate}.timeOf(index), run->duration());
    State state = run->trajectory.at(time);
    state.time = time;
    if (point) // two points may share a time, where the trajectory has only one position
        state.position = point->position;
    return state;
}

std::int64_t Trace::rowAt(double time) const
{
    if (points.empty())
        return precedes(time, run->duration()) ? TickTimes{rate}.lastBy(time) : rows() - 1;
    const auto isReached = [time](const Sample& point) { return !precedes(time, point.time); };
    return std::ranges::partition_point(points, isReached) - points.begin() - 1;
}

std::int64_t checkedRows(std::span<const Trace> traces)
{
    std::int64_t rows = 0;
    for (const Trace& trace : traces)
        rows += trace.rows();
    if (rows > 50'000'000)
        throw Refusal({QT_TRANSLATE_NOOP("Core", "A rate of %1 Hz would give %2 rows, and the limit is 50 million. "
                                                 "Lower the rate or shorten the duration."),
                       {asTyped(traces.front().rate), QString::number(rows)}});
    return rows;
}

void writeTraces(std::span<const Trace> traces, Dialect dialect, const Sink& sink, const BlockWriter& writeBlocks,
                 const Progress& progress)
{
    checkedRows(traces);
    const bool named = traces.size() > 1;
    CsvRows rows(dialect, sink);
    if (named) {
        sink("\xEF\xBB\xBF"); // without this mark, Excel misreads the ° and accents in names
        rows.add("run");
    }
    addTraceHeader(rows);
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

void writeTraceRows(const Trace& trace, std::int64_t first, std::int64_t count, Dialect dialect, const Sink& sink)
{
    CsvRows rows(dialect, sink);
    addTraceHeader(rows);
    addTraceRows(rows, trace, first, first + count);
}

void writeEvents(std::span<const Event> events, Dialect dialect, const Sink& sink)
{
    CsvRows rows(dialect, sink);
    rows.add("t (s)", "event", "x (m)", "y (m)", "vx before (m/s)", "vy before (m/s)", "vx after (m/s)",
             "vy after (m/s)");
    rows.endRow();
    for (const Event& event : events) {
        rows.add(event.time, idOf(event.kind), event.position, event.before, event.after);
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
