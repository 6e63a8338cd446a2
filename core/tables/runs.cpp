#include "core/tables/runs.h"

#include <set>
#include <utility>

namespace kinetape {

constexpr std::size_t labelCursor = 3;

PointReader::PointReader(const Track& track, RowReport* account)
    : m_track(&track), m_account(account), m_row(track.table->firstRow)
{
    if (track.time.column)
        m_cursors[0].emplace(track.time.column->numbers);
    for (std::size_t index = 0; index < track.coordinates.size(); ++index)
        m_cursors.at(1 + index).emplace(track.coordinates[index].scale.column->numbers);
    if (track.runLabels)
        m_cursors[labelCursor].emplace(track.runLabels->numbers);
    m_ahead = readAhead();
}

void PointReader::note(std::size_t row, RowStatus status) const
{
    if (m_account)
        m_account->note(row, status);
}

/// Whether the row is not part of this track. Also records where a run begins.
bool PointReader::skipsRow(std::size_t row)
{
    const RowRole role = (*m_track->table->roles)[row];
    // With a timer, a note or an occasional gap may or may not be a missing dot, so the later times are unknown.
    const Table& table = *m_track->table;
    const bool isOddGap = role.kind == RowRole::Empty && table.columns.size() == 1
                       && 2 * (table.endRow - table.firstRow) < 3 * table.numberRows;
    const bool losesCount = !m_track->time.column && (role.kind == RowRole::Note || isOddGap);
    m_startsRun |= role.kind == RowRole::FirstOfRun || losesCount;
    m_ticks = role.kind == RowRole::FirstOfRun || losesCount ? 0 : m_ticks + (role.kind == RowRole::ExtraCells ? 1 : 0);
    if (!m_track->table->holdsNumbersIn(row))
        return true;
    if (const Entry label = m_track->runLabels ? m_cursors[labelCursor]->at(row) : Entry(); label.isNumber())
        m_startsRun |= std::exchange(m_label, label.value) != label.value && !m_track->ownLabel;
    return m_track->ownLabel && m_label != *m_track->ownLabel;
}

std::optional<TablePoint> PointReader::readAhead()
{
    while (m_row < m_track->table->endRow) {
        const std::size_t row = m_row++;
        if (skipsRow(row))
            continue;
        std::optional<RowStatus> fault;
        const auto read = [&](std::size_t cursor, const Scale& scale) {
            const Entry entry =
                m_cursors.at(cursor) ? m_cursors.at(cursor)->at(row) : Entry{Entry::Kind::Number, m_ticks++};
            if (!entry.isNumber() && fault != RowStatus::NotANumber)
                fault = entry.kind == Entry::Kind::Word ? RowStatus::NotANumber : RowStatus::Missing;
            return scale.of(entry);
        };
        Sample sample{read(0, m_track->time)};
        for (std::size_t index = 0; index < m_track->coordinates.size(); ++index)
            sample.position[m_track->coordinates[index].axis] = read(1 + index, m_track->coordinates[index].scale);
        if (!fault)
            return TablePoint{row, sample, std::exchange(m_startsRun, false)};
        note(row, *fault);
    }
    return std::nullopt;
}

/// The time step in the table's own direction, which may be rising or falling. It is 0 if the table is unordered.
double PointReader::advance(const Sample& from, const Sample& to) const
{
    if (!m_track->time.column)
        return to.time - from.time;
    const StepStatistics& times = m_track->time.column->trend;
    // If runs are interleaved, the order of the whole column says little about any one of them.
    if (times.isUnordered() || (m_track->ownLabel && 4 * times.falls > times.count))
        return 0;
    return times.falls > times.rises ? from.time - to.time : to.time - from.time;
}

/// Whether the time goes backwards. Repeated timings of the same distance do not count.
bool PointReader::goesBack(const Sample& from, const Sample& to) const
{
    const double back = -advance(from, to);
    return back > 0
        && (from.position != to.position || !m_track->time.column
            || back > m_track->time.column->trend.range.size() * m_track->time.size / 4);
}

/// A typing error leaves one time out of order between two that are in order. If it could be either of two
/// neighbours, both are left out.
bool PointReader::isOutOfOrder(const Sample& sample)
{
    const std::optional<Sample> suspect = std::exchange(m_suspect, std::nullopt);
    if (!m_ahead || m_ahead->startsRun || advance(*m_last, m_ahead->sample) <= 0)
        return false;
    if (goesBack(sample, m_ahead->sample))
        m_suspect = sample;
    return m_suspect || goesBack(*m_last, sample) || (suspect && advance(*suspect, m_ahead->sample) > 0);
}

/// Whether the sample continues the last two, as it does after a header that is repeated on a new page.
bool PointReader::continuesRun(const Sample& sample) const
{
    return m_beforeLast && advance(*m_last, sample) > 0
        && advance(*m_last, sample) < 1.5 * advance(*m_beforeLast, *m_last)
        && length(sample.position - m_last->position) < 2 * length(m_last->position - m_beforeLast->position);
}

std::optional<TablePoint> PointReader::next()
{
    while (m_ahead) {
        TablePoint point = *std::exchange(m_ahead, readAhead());
        if (!point.startsRun && isOutOfOrder(point.sample)) {
            note(point.row, RowStatus::OutOfOrder);
            continue;
        }
        point.startsRun = point.startsRun ? !continuesRun(point.sample) : goesBack(*m_last, point.sample);
        m_beforeLast = point.startsRun ? std::nullopt : m_last;
        m_last = point.sample;
        return point;
    }
    return std::nullopt;
}

bool TableRun::hasThreeTimes() const
{
    constexpr std::size_t enough = 3;
    std::set<double> times{first.sample.time};
    PointReader reader = rest;
    for (std::size_t index = 1; index < size && times.size() < enough; ++index)
        times.insert(reader.next()->sample.time);
    return times.size() == enough;
}

Measurement TableRun::measurement(const Track& track) const
{
    Measurement made{track.label, {}};
    for (const Track::Coordinate& coordinate : track.coordinates)
        made.axes.push_back(coordinate.axis);
    made.samples.reserve(size);
    forEachPoint([&made](const TablePoint& point) { made.samples.push_back(point.sample); });
    if (!isInTimeOrder)
        std::ranges::stable_sort(made.samples, {}, &Sample::time);
    if (track.isOfVelocity())
        made.integrate();
    return made;
}

void forEachRun(const Track& track, RowReport* account, const std::function<bool(const TableRun&)>& use,
                const Checkpoint& checkpoint)
{
    PointReader reader(track, account);
    std::size_t count = 0;
    for (std::optional<TablePoint> point = reader.next(); point;) {
        TableRun run{*point, reader};
        run.rest.stopReporting();
        double time = point->sample.time;
        for (point = reader.next(); point && !point->startsRun; point = reader.next()) {
            ++run.size;
            run.isInTimeOrder &= std::exchange(time, point->sample.time) <= point->sample.time;
            if (checkpoint && ++count % 16'384 == 0)
                checkpoint();
        }
        run.isLast = !point;
        if (!use(run))
            return;
    }
}

} // namespace kinetape
