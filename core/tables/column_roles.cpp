#include "core/tables/column_roles.h"

#include <QRegularExpression>

#include <set>

namespace kinetape {
namespace {

using Columns = std::vector<const Column*>;

Columns columnsWhere(const Table& table, const auto& isWanted)
{
    Columns found;
    for (const Column& column : table.columns) {
        if (column.hasNumbers() && isWanted(column))
            found.push_back(&column);
    }
    return found;
}

QString listedColumns(const Columns& columns)
{
    QStringList names;
    for (const Column* column : std::span(columns).first(std::min<std::size_t>(columns.size(), 30))) {
        const QString number = QString::number(column->number);
        names += column->label == number ? number : number + " “" + column->label.left(40) + "”";
    }
    return names.join(", ");
}

QString listedColumns(const Table& table)
{
    return listedColumns(columnsWhere(table, [](const Column&) { return true; }));
}

/// Where a heading names what is wanted and its cells are not understood, choosing another column would not help.
void refuseUnreadable(const Table& table, Dimension kind)
{
    for (const Column& column : table.columns) {
        const auto hasDigit = [](QChar letter) { return letter.isDigit(); };
        if (dimensionOf(column.heading().holds) == kind && !column.hasNumbers()
            && std::ranges::any_of(column.firstWord, hasDigit))
            throw Refusal({QT_TRANSLATE_NOOP(
                               "Core", "Column %1 has “%2”, which is neither a number nor a time such as 14:05:09.5."),
                           {column.label, column.firstWord}});
    }
}

/// Drops the others, if any is preferred.
void prefer(Columns& columns, const auto& isPreferred)
{
    if (std::ranges::any_of(columns, [&](const Column* column) { return isPreferred(*column); }))
        std::erase_if(columns, [&](const Column* column) { return !isPreferred(*column); });
}

bool isDirect(const Column& column)
{
    return !column.heading().qualifiers.testAnyFlags(Qualifier::Derived | Qualifier::Step);
}

/// How surely a column is the position, from least to most.
enum class Sureness : std::uint8_t {
    None,
    Constant,
    Unnamed,
    Velocity,
    NumberedTrial,
    InOtherUnits, // such as pixels or volts
    Distance,
    AnyLength,
    Position,
    DistanceWithUnit,
    PositionWithUnit,
};

Sureness surenessOf(const Column& column)
{
    using enum Sureness;
    const Heading& heading = column.heading();
    const std::optional<Unit>& unit = heading.unit.meaning;
    if (!isDirect(column) || column.isClock)
        return None;
    if (heading.holds == Holds::Velocity)
        return Velocity;
    if (!isLength(heading.holds) && heading.holds != Holds::Unknown)
        return None;
    if (!column.progression.varies() && !(heading.axis && heading.name.isEmpty())) // such as the height of a ramp
        return Constant;
    if (heading.holds == Holds::Unknown)
        return heading.qualifiers.testAnyFlags(Qualifier::Trial | Qualifier::Mean) ? NumberedTrial : Unnamed;
    if (unit ? unit->size == 0 : Unit::named(heading.unit.text).has_value())
        return InOtherUnits;
    if (heading.holds == Holds::Position)
        return heading.unit.isStated() ? PositionWithUnit : Position;
    return !heading.isNamed ? AnyLength : heading.unit.isStated() ? DistanceWithUnit : Distance;
}

/// The surest kind of column that there is: beside x, a distance or a column of pixels is only an extra.
Columns guessPositions(const Table& table, const Columns& times, const Columns& chosen)
{
    Columns found = columnsWhere(table, [&times](const Column& column) {
        return surenessOf(column) != Sureness::None
            && !std::ranges::binary_search(times, column.number, {}, &Column::number);
    });
    // Left of the time, a column that counts 1, 2, 3 and has no known name only numbers the rows.
    prefer(found, [&times](const Column& column) {
        return column.heading().holds != Holds::Unknown || !column.progression.countsInOnes() || times.empty()
            || column.number > times.front()->number;
    });
    // Beside a clock, one that gains a thousand in each second is the logger's own time.
    prefer(found, [&times](const Column& column) {
        const double seconds = times.empty() || !times.front()->isClock ? 0 : times.front()->progression.range.size();
        return column.heading().holds != Holds::Unknown || !column.progression.keepsRising()
            || std::abs(column.progression.range.size() - 1000 * seconds) > 100 * seconds;
    });
    Sureness best = Sureness::None;
    for (const Column* column : found)
        best = std::max(best, surenessOf(*column));
    prefer(found, [best](const Column& column) {
        const Sureness own = surenessOf(column);
        return own == best || (best == Sureness::PositionWithUnit && own == Sureness::Position);
    });
    for (const Column* column : chosen) {
        if (std::ranges::count(found, column) == 0)
            found.insert(std::ranges::upper_bound(found, column->number, {}, &Column::number), column);
    }
    if (found.empty())
        refuseUnreadable(table, dimension::length);
    if (found.empty())
        throw Doubt(Doubt::About::Position,
                    {QT_TRANSLATE_NOOP("Core", "No column is clearly a position. The columns are: %1."),
                     {listedColumns(table)}});
    return found;
}

Doubt severalTimes(const Columns& times)
{
    return {Doubt::About::Time,
            {QT_TRANSLATE_NOOP("Core", "Any of these columns might be the time: %1."), {listedColumns(times)}}};
}

/// Where no heading names a time, it is among the columns that have no known name.
Columns unnamedTimes(const Table& table, const Columns& chosen)
{
    const auto isFree = [&chosen](const Column& column) { return std::ranges::count(chosen, &column) == 0; };
    Columns unnamed = columnsWhere(table, [&](const Column& column) {
        return column.heading().holds == Holds::Unknown && isDirect(column) && column.progression.varies()
            && isFree(column);
    });
    const bool positionIsKnown =
        !chosen.empty() || !columnsWhere(table, [](const Column& column) {
                                return isOfMotion(column.heading().holds) && surenessOf(column) > Sureness::Constant;
                            }).empty();
    const auto isTrial = [](const Column* column) { return surenessOf(*column) == Sureness::NumberedTrial; };
    if (positionIsKnown && unnamed.size() > 1 && std::ranges::all_of(unnamed, isTrial))
        return unnamed;
    const auto numeric = columnsWhere(table, [](const Column&) { return true; });
    if (unnamed.empty() && positionIsKnown)
        refuseUnreadable(table, dimension::time);
    if (unnamed.empty() || numeric.size() < 2 || !unnamed[0]->progression.keepsRising())
        throw Doubt(
            Doubt::About::Time,
            {QT_TRANSLATE_NOOP("Core", "No column is clearly the time. The columns are: %1."), {listedColumns(table)}});
    // The first may only count frames beside the time, and with a position named elsewhere any may be the time.
    if (unnamed.size() > (positionIsKnown ? 1U : 2U) && unnamed[1]->progression.keepsRising()
        && (unnamed[0]->progression.countsInOnes() || (positionIsKnown && chosen.empty())))
        throw severalTimes({unnamed[0], unnamed[1]});
    return {unnamed[0]};
}

Columns guessTimes(const Table& table, const Columns& chosen)
{
    Columns times = columnsWhere(table, [&chosen](const Column& column) {
        return column.heading().holds == Holds::Time && isDirect(column) && std::ranges::count(chosen, &column) == 0
            && (column.progression.varies() || column.progression.count == 1);
    });
    return times.empty() ? unnamedTimes(table, chosen) : times;
}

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

/// Of repeated trials the mean is taken, and of steps and their running total, the total.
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

/// As a logger's stamp and its count of seconds are.
bool areOneClock(const Columns& times)
{
    const auto spanOf = [](const Column* column) {
        const std::optional<Unit>& unit = column->heading().unit.meaning;
        return column->progression.range.size() * (unit && !column->isClock ? unit->size : 1);
    };
    return std::ranges::all_of(times, [&](const Column* column) {
        const double slack = column->isClock || times.front()->isClock ? 1 : 0;
        return std::abs(spanOf(column) - spanOf(times.front())) <= 1e-4 * spanOf(column) + slack;
    });
}

void narrowTimes(ColumnGroup& group)
{
    Columns& times = group.times;
    const Holds measured = group.positions.front()->heading().holds;
    prefer(times,
           [measured](const Column& time) { return dimensionOf(time.heading().about) == dimensionOf(measured); });
    prefer(times, [](const Column& time) { return time.heading().about == Holds::Unknown; });
    keepSummaries(times);
    if (times.size() == 1 || areTrials(times))
        return;
    if (std::ranges::any_of(times, &Column::isClock))
        prefer(times, [](const Column& time) { return !time.isClock && time.heading().unit.meaning; });
    if (!areOneClock(times))
        throw severalTimes(times);
    times = {std::ranges::min(times, {},
                              [](const Column* time) { return std::pair(time->isClock, time->progression.first); })};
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

const Column& columnNamed(const Table& table, const QString& name)
{
    static const QRegularExpression unitPart(R"(\s*([(\[/].*|\sin\s.*))");
    bool isPlace = false;
    const std::size_t place = name.toUInt(&isPlace);
    Columns found;
    for (const bool withUnit : {true, false}) {
        const auto isCalled = [&](QString text) {
            return (withUnit ? text : text.remove(unitPart)).compare(name.simplified(), Qt::CaseInsensitive) == 0;
        };
        if (found.empty())
            found = columnsWhere(table, [&](const Column& column) {
                return isPlace ? column.number == place
                               : isCalled(column.title.name) || isCalled(column.title.fullName);
            });
    }
    if (found.size() != 1)
        throw WrongChoice({found.empty()
                               ? QT_TRANSLATE_NOOP("Core", "No column of numbers is called “%1”. The columns are: %2.")
                               : QT_TRANSLATE_NOOP(
                                   "Core", "Several columns are called “%1”, so give its number. The columns are: %2."),
                           {name, listedColumns(table)}});
    return *found.front();
}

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

    // The other runs' positions show which time is that of a position that was chosen.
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
