#include "core/tables/track.h"

#include "core/tables/chosen_unit_scope.h"
#include "core/tables/column_pairs.h"
#include "core/tables/labelled_runs.h"
#include "core/tables/table_builder.h"

#include <map>

namespace kinetape {
namespace {

/// Whether two columns are parts of one value, such as "min" and "sec", or "feet" and "inches".
bool arePartsOfOneValue(const Column& large, const Column& small)
{
    const std::optional<Unit> whole = Unit::named(large.title.name);
    const std::optional<Unit> part = whole ? Unit::named(small.title.name) : std::nullopt;
    return part && part->kind == whole->kind && large.trend.varies() && small.trend.falls > 0
        && !large.marks.pointIsDecimal && !large.marks.commaIsDecimal && small.trend.range.min >= 0 && part->size > 0
        && small.trend.range.max * part->size < whole->size;
}

void requireUnambiguous(const Table& table, const Choices& choices)
{
    if (table.mayBeTransposed)
        throw AmbiguousTable(AmbiguousTable::About::Layout,
                             {QT_TRANSLATE_NOOP("Core", "Its times might run down a column, or along a row.")});
    const Message splitNumbers{QT_TRANSLATE_NOOP("Core",
                                                 "Its rows have more cells than its heading, so its commas may be "
                                                 "decimal commas. If so, export it with semicolons or tabs.")};
    if (table.mayHaveSplitNumbers && choices.time.isEmpty() && table.columns.size() == 2) // as a list with a rate
        throw AmbiguousTable(AmbiguousTable::About::Time, splitNumbers);
    if (table.mayHaveSplitNumbers && choices.time.isEmpty())
        throw Refusal(splitNumbers);
    const auto parts = std::ranges::adjacent_find(table.columns, arePartsOfOneValue);
    if (parts != table.columns.end() && choices.time.isEmpty())
        throw Refusal(
            {QT_TRANSLATE_NOOP("Core", "Columns %1 and %2 are parts of one value. Add them up in one column."),
             {parts->label, std::next(parts)->label}});
}

/// Frames that are numbered show which are missing. Otherwise each row is one tick.
Scale timerScale(const Table& table, double rate)
{
    for (const Column& column : table.columns) {
        if (column.heading().holds == ColumnKind::Counter && column.trend.countsInOnes())
            return {.column = &column, .size = 1 / rate, .origin = column.trend.first};
    }
    return {.size = 1 / rate};
}

Axis axisOf(const Table& table, const Column& column, const Choices& choices)
{
    for (const Axis axis : bothAxes) {
        if (const QString& name = choices.of(axis).column; !name.isEmpty() && &columnNamed(table, name) == &column)
            return axis;
    }
    return column.heading().axis.value_or(Axis::X);
}

std::vector<ColumnPair> wantedPairs(const Table& table, const Choices& choices)
{
    requireUnambiguous(table, choices);
    std::vector<ColumnPair> pairs = pairColumns(table, choices);
    std::erase_if(pairs,
                  [&](const ColumnPair& pair) { return choices.of(axisOf(table, *pair.position, choices)).isLeftOut; });
    if (pairs.empty())
        throw AmbiguousTable(AmbiguousTable::About::Position,
                             {QT_TRANSLATE_NOOP("Core", "No column is chosen for the position.")});
    return pairs;
}

/// The choices as they apply to each pair of columns.
class ChoicesByColumn {
public:
    explicit ChoicesByColumn(const Choices& choices) : m_choices(choices) {}

    void add(const Table& table, const ColumnPair& pair)
    {
        if (pair.time)
            m_times.add(*pair.time);
        m_positions[axisOf(table, *pair.position, m_choices)].add(*pair.position);
    }

    Choices of(const Table& table, const ColumnPair& pair) const
    {
        Choices own = m_choices;
        if (pair.time && !m_times.covers(*pair.time))
            own.timeUnit.clear();
        if (const Axis axis = axisOf(table, *pair.position, own); !m_positions.at(axis).covers(*pair.position))
            own.of(axis).unit.clear();
        return own;
    }

    const Choices& overall() const { return m_choices; }

private:
    const Choices& m_choices;
    ChosenUnitScope m_times;
    std::map<Axis, ChosenUnitScope> m_positions;
};

Track trackOf(const Table& table, const ColumnPair& pair, const Choices& choices)
{
    // If the positions rise but the times are unordered, the times may be intervals between the positions.
    if (const StepStatistics& positions = pair.position->trend;
        pair.time && choices.time.isEmpty() && pair.time->trend.isUnordered() && positions.rises + 1 == positions.count)
        throw AmbiguousTable(AmbiguousTable::About::Time,
                             {QT_TRANSLATE_NOOP("Core", "Column %1 goes up and down, so it may not be the "
                                                        "time since the start."),
                              {pair.time->label}});
    const Axis axis = axisOf(table, *pair.position, choices);
    return {&table,
            pair.position->label,
            pair.time ? timeScale(table, *pair.time, choices) : timerScale(table, choices.rate.value_or(1)),
            {{axis, positionScale(table, *pair.position, choices, axis)}},
            !pair.time};
}

/// The first x goes with the first y that has the same time, the second with the second, and so on.
std::vector<Track> joinedByBody(const std::vector<Track>& columns, const Choices& choices)
{
    std::vector<Track> bodies;
    std::map<std::pair<const Column*, Axis>, std::deque<std::size_t>> lacking;
    for (const Track& track : columns) {
        const Track::Coordinate& own = track.coordinates.front();
        const bool hasAxis = own.scale.column->heading().axis || !choices.of(own.axis).column.isEmpty();
        std::deque<std::size_t>& waiting = lacking[{track.time.column, own.axis}];
        if (!hasAxis || waiting.empty() || bodies[waiting.front()].isOfVelocity() != track.isOfVelocity()) {
            if (hasAxis)
                lacking[{track.time.column, own.axis == Axis::X ? Axis::Y : Axis::X}].push_back(bodies.size());
            bodies.push_back(track);
            continue;
        }
        Track& body = bodies[waiting.front()];
        waiting.pop_front();
        body.coordinates.insert(own.axis == Axis::X ? body.coordinates.begin() : body.coordinates.end(), own);
        const QString& group = own.scale.column->title.group;
        body.label = group.isEmpty() ? body.label + ", " + track.label : group;
    }
    return bodies;
}

std::vector<Track> tracksOfTable(const Table& table, const std::vector<ColumnPair>& pairs,
                                 const ChoicesByColumn& choices, AxesOf axes)
{
    std::map<const Column*, int> uses;
    for (const ColumnPair& pair : pairs)
        ++uses[pair.position];
    std::vector<Track> tracks;
    for (const ColumnPair& pair : pairs) {
        tracks.push_back(trackOf(table, pair, choices.of(table, pair)));
        if (uses[pair.position] > 1) // it is timed by each of several trials
            tracks.back().label += ", " + pair.time->label;
    }
    return splitByLabel(axes == AxesOf::EachBody ? joinedByBody(tracks, choices.overall()) : tracks, table);
}

} // namespace

std::vector<Message> Track::assumptions() const
{
    std::vector<Message> all;
    if (time.assumption)
        all.push_back(*time.assumption);
    for (const Coordinate& coordinate : coordinates) {
        if (coordinate.scale.assumption)
            all.push_back(*coordinate.scale.assumption);
        if (coordinate.scale.isVelocity)
            all.push_back(
                {QT_TRANSLATE_NOOP("Core", "Column %1 holds velocities, so positions were worked out from 0."),
                 {coordinate.scale.column->label}});
    }
    return all;
}

std::vector<Track> tracksIn(const std::vector<const Table*>& tables, const Choices& choices, AxesOf axes)
{
    std::map<const Table*, std::vector<ColumnPair>> pairs;
    ChoicesByColumn byColumn(choices);
    for (const Table* table : tables) {
        pairs[table] = wantedPairs(*table, choices);
        for (const ColumnPair& pair : pairs[table])
            byColumn.add(*table, pair);
    }
    std::vector<Track> all;
    // Each track reads every row, so a table of many sparse tracks is refused as too slow.
    double stepsLeft = 2e7;
    for (const Table* table : tables) {
        const std::vector<Track> tracks = tracksOfTable(*table, pairs[table], byColumn, axes);
        for (const Column& column : table->columns)
            stepsLeft += 4 * static_cast<double>(column.trend.count);
        stepsLeft -= static_cast<double>(tracks.size()) * static_cast<double>(table->roles->size());
        if (stepsLeft < 0)
            throw tooManyCells();
        for (Track track : tracks) {
            if (tables.size() > 1)
                track.label =
                    tracks.size() == 1 && axes == AxesOf::EachBody ? table->name : table->name + ": " + track.label;
            all.push_back(std::move(track));
        }
    }
    return all;
}

} // namespace kinetape
