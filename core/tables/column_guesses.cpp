#include "core/tables/column_guesses.h"

namespace kinetape {
namespace {

/// Throws the reason if a column has a heading of this kind but cannot be used.
void refuseUnusable(const Table& table, Dimension kind)
{
    for (const Column& column : table.columns) {
        const auto hasDigit = [](QChar letter) { return letter.isDigit(); };
        if (dimensionOf(column.heading().holds) == kind && !column.hasNumbers()
            && std::ranges::any_of(column.firstWord, hasDigit))
            throw Refusal({QT_TRANSLATE_NOOP(
                               "Core", "Column %1 has “%2”, which is neither a number nor a time such as 14:05:09.5."),
                           {column.label, column.firstWord}});
        if (dimensionOf(column.heading().holds) == kind && column.hasNumbers() && column.heading().is(Qualifier::Step))
            throw AmbiguousTable(
                kind == dimension::time ? AmbiguousTable::About::Time : AmbiguousTable::About::Position,
                {QT_TRANSLATE_NOOP("Core", "Column %1 seems to be counted from the row before, and not from the "
                                           "start. If so, add a column of running totals."),
                 {column.label}});
    }
}

bool isDirect(const Column& column)
{
    return !column.heading().qualifiers.testAnyFlags(Qualifier::Derived | Qualifier::Step);
}

/// The evidence that a column holds the positions.
enum class PositionEvidence : std::uint8_t {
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

/// Stronger evidence has a higher rank.
std::ptrdiff_t rankOf(PositionEvidence evidence)
{
    using enum PositionEvidence;
    constexpr std::array weakestFirst{None,     Constant,  Unnamed,  Velocity,         NumberedTrial,   InOtherUnits,
                                      Distance, AnyLength, Position, DistanceWithUnit, PositionWithUnit};
    return std::ranges::find(weakestFirst, evidence) - weakestFirst.begin();
}

PositionEvidence evidenceOf(const Column& column)
{
    using enum PositionEvidence;
    const Heading& heading = column.heading();
    const std::optional<Unit>& unit = heading.unit.meaning;
    if (!isDirect(column) || column.isClock)
        return None;
    if (heading.holds == ColumnKind::Velocity)
        return Velocity;
    if (!isLength(heading.holds) && heading.holds != ColumnKind::Unknown)
        return None;
    if (!column.trend.varies() && !(heading.axis && heading.name.isEmpty())) // such as the height of a ramp
        return Constant;
    if (heading.holds == ColumnKind::Unknown)
        return heading.qualifiers.testAnyFlags(Qualifier::Trial | Qualifier::Mean) ? NumberedTrial : Unnamed;
    if (unit ? unit->size == 0 : Unit::named(heading.unit.text).has_value())
        return InOtherUnits;
    if (heading.holds == ColumnKind::Position)
        return heading.unit.isStated() ? PositionWithUnit : Position;
    return !heading.isNamed ? AnyLength : heading.unit.isStated() ? DistanceWithUnit : Distance;
}

/// Where no heading names a time, it is among the columns that have no known name.
Columns unnamedTimes(const Table& table, const Columns& chosen)
{
    const auto isFree = [&chosen](const Column& column) { return std::ranges::count(chosen, &column) == 0; };
    Columns unnamed = columnsWhere(table, [&](const Column& column) {
        return column.heading().holds == ColumnKind::Unknown && isDirect(column) && column.trend.varies()
            && isFree(column);
    });
    const bool positionIsKnown =
        !chosen.empty() || !columnsWhere(table, [](const Column& column) {
                                return isMotionQuantity(column.heading().holds)
                                    && rankOf(evidenceOf(column)) > rankOf(PositionEvidence::Constant);
                            }).empty();
    const auto isTrial = [](const Column* column) { return evidenceOf(*column) == PositionEvidence::NumberedTrial; };
    if (positionIsKnown && unnamed.size() > 1 && std::ranges::all_of(unnamed, isTrial))
        return unnamed;
    const auto numeric = columnsWhere(table, [](const Column&) { return true; });
    if (unnamed.empty() && positionIsKnown)
        refuseUnusable(table, dimension::time);
    if (unnamed.empty() || numeric.size() < 2 || !unnamed[0]->trend.keepsRising())
        throw AmbiguousTable(
            AmbiguousTable::About::Time,
            {QT_TRANSLATE_NOOP("Core", "No column is clearly the time. The columns are: %1."), {listedColumns(table)}});
    // The first column may be only a frame number. If the position is named elsewhere, any column may be the time.
    if (unnamed.size() > (positionIsKnown ? 1U : 2U) && unnamed[1]->trend.keepsRising()
        && (unnamed[0]->trend.countsInOnes() || (positionIsKnown && chosen.empty())))
        throw severalTimes({unnamed[0], unnamed[1]});
    return {unnamed[0]};
}

/// Unless it is the mean of several trials, an average velocity may be the whole distance over the whole time.
void dropAverageVelocity(Columns& velocities)
{
    const auto isAverage = [](const Column* column) { return column->heading().is(Qualifier::Mean); };
    if (velocities.size() == 1 && isAverage(velocities.front()))
        throw AmbiguousTable(
            AmbiguousTable::About::Position,
            {QT_TRANSLATE_NOOP("Core", "Column %1 is an average, so it may not be the velocity at each time."),
             {velocities.front()->label}});
    if (velocities.size() == 2 && std::ranges::count_if(velocities, isAverage) == 1)
        std::erase_if(velocities, isAverage);
}

} // namespace

/// Keeps the columns with the strongest evidence. If there is an x, a distance or a column of pixels is ignored.
Columns guessPositions(const Table& table, const Columns& times, const Columns& chosen)
{
    Columns found = columnsWhere(table, [&times](const Column& column) {
        return evidenceOf(column) != PositionEvidence::None
            && !std::ranges::binary_search(times, column.number, {}, &Column::number);
    });
    // Left of the time, a column that counts 1, 2, 3 and has no known name only numbers the rows.
    prefer(found, [&times](const Column& column) {
        return column.heading().holds != ColumnKind::Unknown || !column.trend.countsInOnes() || times.empty()
            || column.number > times.front()->number;
    });
    // Next to a clock column, one that rises by 1000 each second is the logger's time in milliseconds.
    prefer(found, [&times](const Column& column) {
        const double seconds = times.empty() || !times.front()->isClock ? 0 : times.front()->trend.range.size();
        return column.heading().holds != ColumnKind::Unknown || !column.trend.keepsRising()
            || std::abs(column.trend.range.size() - 1000 * seconds) > 100 * seconds;
    });
    PositionEvidence best = PositionEvidence::None;
    for (const Column* column : found)
        best = std::ranges::max(best, evidenceOf(*column), {}, rankOf);
    prefer(found, [best](const Column& column) {
        const PositionEvidence own = evidenceOf(column);
        return own == best || (best == PositionEvidence::PositionWithUnit && own == PositionEvidence::Position);
    });
    if (best == PositionEvidence::Velocity && chosen.empty())
        dropAverageVelocity(found);
    for (const Column* column : chosen) {
        if (std::ranges::count(found, column) == 0)
            found.insert(std::ranges::upper_bound(found, column->number, {}, &Column::number), column);
    }
    if (found.empty())
        refuseUnusable(table, dimension::length);
    if (found.empty())
        throw AmbiguousTable(AmbiguousTable::About::Position,
                             {QT_TRANSLATE_NOOP("Core", "No column is clearly a position. The columns are: %1."),
                              {listedColumns(table)}});
    return found;
}

AmbiguousTable severalTimes(const Columns& times)
{
    return {AmbiguousTable::About::Time,
            {QT_TRANSLATE_NOOP("Core", "Any of these columns might be the time: %1."), {listedColumns(times)}}};
}

Columns guessTimes(const Table& table, const Columns& chosen)
{
    Columns times = columnsWhere(table, [&chosen](const Column& column) {
        return column.heading().holds == ColumnKind::Time && isDirect(column)
            && std::ranges::count(chosen, &column) == 0 && (column.trend.varies() || column.trend.count == 1);
    });
    return times.empty() ? unnamedTimes(table, chosen) : times;
}

} // namespace kinetape
