#include "core/files/csv.h"

#include "core/motion/instant.h"
#include "core/text/message.h"

namespace kinetape {
namespace {

/// Gathers rows and hands them on in blocks, so that memory does not grow with their number.
class CsvRows {
public:
    CsvRows(DecimalMark mark, const Sink& sink) : m_mark(mark), m_sink(sink) {}

    template <typename... Cells> void add(const Cells&... cells)
    {
        (append(cells), ...);
        m_block.back() = '\n';
        if (m_block.size() >= 1 << 16)
            flush();
    }

    void flush()
    {
        m_sink(m_block);
        m_block.clear();
    }

private:
    void append(std::string_view word) { m_block.append(word) += separator(); }
    void append(double number)
    {
        appendForFiles(m_block, number, m_mark);
        m_block += separator();
    }
    void append(Vec2 pair)
    {
        append(pair.x);
        append(pair.y);
    }
    char separator() const { return m_mark == DecimalMark::Comma ? ';' : ','; }

    DecimalMark m_mark;
    const Sink& m_sink;
    std::string m_block;
};

} // namespace

std::int64_t traceRows(const Trajectory& trajectory, double rate)
{
    const std::int64_t rows = Beat{rate}.firstFrom(trajectory.duration()) + 1;
    if (rows > 50'000'000)
        throw Refusal({QT_TRANSLATE_NOOP("Core", "A rate of %1 Hz would give %2 rows, and the limit is 50 million. "
                                                 "Lower the rate or shorten the duration."),
                       {asTyped(rate), QString::number(rows)}});
    return rows;
}

void writeTrace(const Trajectory& trajectory, double rate, DecimalMark mark, const Sink& sink, const Progress& progress)
{
    const std::int64_t count = traceRows(trajectory, rate);
    CsvRows rows(mark, sink);
    rows.add("t (s)", "x (m)", "y (m)", "vx (m/s)", "vy (m/s)", "ax (m/s^2)", "ay (m/s^2)", "speed (m/s)",
             "distance (m)");
    for (std::int64_t row = 0; row < count; ++row) {
        const double time = std::min(Beat{rate}.timeOf(row), trajectory.duration());
        const State state = trajectory.at(time);
        rows.add(time, state.position, state.velocity, state.acceleration, state.speed(), state.distance);
        if (progress && row % 4096 == 0)
            progress(static_cast<double>(row) / static_cast<double>(count));
    }
    rows.flush();
}

void writeEvents(std::span<const Event> events, DecimalMark mark, const Sink& sink)
{
    CsvRows rows(mark, sink);
    rows.add("t (s)", "event", "x (m)", "y (m)", "vx before (m/s)", "vy before (m/s)", "vx after (m/s)",
             "vy after (m/s)");
    for (const Event& event : events)
        rows.add(event.time, idOf(event.kind), event.position, event.before, event.after);
    rows.flush();
}

} // namespace kinetape
