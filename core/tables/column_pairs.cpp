#include "core/tables/column_pairs.h"

#include "core/tables/column_guesses.h"

#include <set>

namespace kinetape {
namespace {

/// Times and positions that belong together, as those of one run among several side by side.
struct ColumnGroup {
    Columns times;
    Columns positions;
};

std::vector<ColumnGroup> groupsOf(const Columns& times, const Columns& positions)
{
    Columns all;
    std::ranges::merge(times, positions, std::back_inserter(all), {}, &Column::number, &Column::number);
    const auto isTime = [&times](const Column* column) {
        return std::ranges::binary_search(times, column->number, {}, &Column::number);
    };
    std::vector<ColumnGroup> groups(1);
    for (const Column* column : all) {
        // Each run has its time on the same side as the first has.
        if (isTime(column) == isTime(all.front()) && !groups.back().times.empty() && !groups.back().positions.empty())
            groups.emplace_back();
        (isTime(column) ? groups.back().times : groups.back().positions).push_back(column);
    }
    if (const ColumnGroup last = groups.back(); groups.size() > 1 && (last.times.empty() || last.positions.empty())) {
        groups.pop_back();
        std::ranges::copy(last.times, std::back_inserter(groups.back().times));
        std::ranges::copy(last.positions, std::back_inserter(groups.back().positions));
    }
    return groups;
}

/// Keeps the mean in place of repeated trials, and the running total in place of its steps.
void keepSummaries(Columns& columns)
{
    for (const Qualifier summary : {Qualifier::Mean, Qualifier::Total}) {
        std::set<std::optional<Axis>> summed;
        for (const Column* column : columns) {
            if (column->heading().is(summary))
                summed.insert(column->heading().axis);
        }
        std::erase_if(columns, [&](const Column* column) {
            return !column->heading().is(summary) && summed.contains(column->heading().axis);
        });
    }
}

bool areTrials(const Columns& times)
{
    return std::ranges::all_of(times, [first = times.front()->heading()](const Column* column) {
        const Heading& heading = column->heading();
        return heading.is(Qualifier::Trial)
            || (heading.name == first.name && heading.symbol == first.symbol
                && (heading.unit.meaning == first.unit.meaning || !heading.unit.meaning));
    });
}

/// Whether the columns span the same time, as a logger's timestamp and its elapsed seconds do.
bool spanTheSameTime(const Columns& times)
{
    const auto spanOf = [](const Column* column) {
        const std::optional<Unit>& unit = column->heading().unit.meaning;
        return column->trend.range.size() * (unit && !column->isClock ? unit->size : 1);
    };
    return std::ranges::all_of(times, [&](const Column* column) {
        const double slack = column->isClock || times.front()->isClock ? 1 : 0;
        return std::abs(spanOf(column) - spanOf(times.front())) <= 1e-4 * spanOf(column) + slack;
    });
}

void narrowTimes(ColumnGroup& group)
{
    Columns& times = group.times;
    const ColumnKind measured = group.positions.front()->heading().holds;
    prefer(times,
           [measured](const Column& time) { return dimensionOf(time.heading().about) == dimensionOf(measured); });
    prefer(times, [](const Column& time) { return time.heading().about == ColumnKind::Unknown; });
    keepSummaries(times);
    if (times.size() == 1 || areTrials(times))
        return;
    if (std::ranges::any_of(times, &Column::isClock))
        prefer(times, [](const Column& time) { return !time.isClock && time.heading().unit.meaning; });
    if (!spanTheSameTime(times))
        throw severalTimes(times);
    times = {
        std::ranges::min(times, {}, [](const Column* time) { return std::pair(time->isClock, time->trend.first); })};
}

void addPairs(ColumnGroup group, std::vector<ColumnPair>& pairs)
{
    const auto& [times, positions] = group;
    narrowTimes(group);
    if (times.size() > 1 && positions.size() > 1 && times.size() != positions.size())
        throw severalTimes(times);
    for (std::size_t index = 0; index < std::max(times.size(), positions.size()); ++index)
        pairs.push_back({times[index % times.size()], positions[index % positions.size()]});
}

} // namespace

std::vector<ColumnPair> pairColumns(const Table& table, const Choices& choices)
{
    Columns chosen;
    for (const Choices::OfAxis& axis : choices.axes) {
        if (!axis.column.isEmpty())
            chosen.push_back(&columnNamed(table, axis.column));
    }
    const Columns times = !choices.time.isEmpty() ? Columns{&columnNamed(table, choices.time)}
                        : choices.rate            ? Columns()
                                                  : guessTimes(table, chosen);
    if (!times.empty() && std::ranges::count(chosen, times.front()) > 0)
        throw WrongChoice(
            {QT_TRANSLATE_NOOP("Core", "Column %1 cannot be both the time and the position."), {times.front()->label}});

    // The positions of the other runs are needed too, to find which time column belongs to a chosen position.
    const Columns positions = guessPositions(table, times, chosen);
    std::vector<ColumnPair> pairs;
    for (ColumnGroup& group : groupsOf(times, positions)) {
        if (chosen.empty())
            keepSummaries(group.positions);
        else
            std::erase_if(group.positions,
                          [&chosen](const Column* each) { return std::ranges::count(chosen, each) == 0; });
        if (times.empty())
            std::ranges::for_each(group.positions, [&pairs](const Column* each) { pairs.push_back({nullptr, each}); });
        else if (!group.positions.empty())
            addPairs(group, pairs);
    }
    return pairs;
}

} // namespace kinetape
