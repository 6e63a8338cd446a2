#include "core/tables/columns.h"

#include "core/text/message.h"

#include <utility>

namespace kinetape {
namespace {

using Places = std::vector<std::size_t>;

Places placesWhere(const Table& table, const auto& wanted)
{
    Places places;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        if (table.columns[index].hasNumbers() && wanted(table.columns[index]))
            places.push_back(index);
    }
    return places;
}

Places placesHolding(const Table& table, Holds holds)
{
    return placesWhere(table, [holds](const Column& column) { return column.heading.holds == holds; });
}

QString listed(const Table& table)
{
    QStringList names;
    for (const std::size_t place : placesWhere(table, [](const Column&) { return true; })) {
        const QString number = QString::number(place + 1);
        const QString& label = table.columns[place].label;
        names += label == number ? number : number + " “" + label.left(40) + "”";
    }
    return names.mid(0, 30).join(", ");
}

/// The part of the steps from one row to the next for which something is true.
double partOfSteps(const Column& column, const auto& isTrueOf)
{
    double steps = 0;
    double count = 0;
    for (std::size_t row = 1; row < column.values.size(); ++row) {
        if (const double step = column.values[row] - column.values[row - 1]; !std::isnan(step)) {
            ++steps;
            count += isTrueOf(step) ? 1 : 0;
        }
    }
    return steps > 0 ? count / steps : 0;
}

/// It may start again for each run.
bool keepsRising(const Column& column)
{
    return partOfSteps(column, [](double step) { return step > 0; }) >= 0.75;
}

std::size_t guessTime(const Table& table, const ColumnChoice& choice)
{
    Places unnamed = placesHolding(table, Holds::Unknown);
    std::erase(unnamed, choice.position);
    const bool hasCompany = unnamed.size() > 1 || choice.position || !placesHolding(table, Holds::Position).empty()
                         || !placesHolding(table, Holds::Distance).empty();
    if (unnamed.empty() || !hasCompany || !keepsRising(table.columns[unnamed[0]]))
        throw Refusal({QT_TRANSLATE_NOOP("Core", "No column is clearly the time. Name it with --time, or give a "
                                                 "timer’s rate with --rate. The columns are: %1."),
                       {listed(table)}});
    const bool counts = partOfSteps(table.columns[unnamed[0]], [](double step) { return step == 1; }) >= 0.75;
    if (counts && unnamed.size() > (choice.position ? 1U : 2U) && keepsRising(table.columns[unnamed[1]]))
        throw Refusal({QT_TRANSLATE_NOOP("Core", "Column %1 might be the time, or just count frames beside the time in "
                                                 "column %2. Say which with --time."),
                       {QString::number(unnamed[0] + 1), QString::number(unnamed[1] + 1)}});
    return unnamed[0];
}

/// The surest kind of column that there is: beside x, a distance or a column of pixels is only an extra.
Places guessPositions(const Table& table, const Places& times)
{
    const auto isMeasured = [](const Column& column) {
        return column.heading.holds == Holds::Position && (!column.heading.unit || column.heading.unit->size > 0);
    };
    for (Places places : {placesWhere(table, isMeasured), placesHolding(table, Holds::Distance),
                          placesHolding(table, Holds::Position), placesHolding(table, Holds::Unknown)}) {
        std::erase_if(places, [&times](std::size_t place) { return std::ranges::count(times, place) > 0; });
        if (!places.empty())
            return places;
    }
    throw Refusal(
        {QT_TRANSLATE_NOOP("Core", "No column is clearly a position. Name one with --position. The columns are: %1."),
         {listed(table)}});
}

} // namespace

std::size_t columnNamed(const Table& table, const QString& name)
{
    bool isPlace = false;
    const std::size_t place = name.toUInt(&isPlace);
    const auto isCalled = [&name](const QString& text) {
        return text.trimmed().compare(name.trimmed(), Qt::CaseInsensitive) == 0;
    };
    Places found = placesWhere(table, [&](const Column& column) {
        return isPlace ? std::cmp_equal(&column - table.columns.data() + 1, place) : isCalled(column.heading.name);
    });
    if (found.empty() && !isPlace)
        found = placesWhere(table, [&](const Column& column) {
            return isCalled(column.heading.name.section(u'(', 0, 0).section(u'[', 0, 0).section(u'/', 0, 0));
        });
    if (found.size() != 1)
        throw Refusal({found.empty()
                           ? QT_TRANSLATE_NOOP("Core", "No column of numbers is called “%1”. The columns are: %2.")
                           : QT_TRANSLATE_NOOP(
                               "Core", "Several columns are called “%1”, so give its number. The columns are: %2."),
                       {name, listed(table)}});
    return found.front();
}

std::vector<ColumnPair> pairColumns(const Table& table, const ColumnChoice& choice)
{
    Places times = choice.time ? Places{*choice.time} : placesHolding(table, Holds::Time);
    if (times.empty() && !choice.rate)
        times = {guessTime(table, choice)};
    const Places positions = choice.position ? Places{*choice.position} : guessPositions(table, times);

    // Runs side by side each have their time on the same side: the side on which the first has it.
    const Places all = placesHolding(table, Holds::Position);
    const bool timeComesAfter = !times.empty() && (all.empty() ? positions : all).front() < times.front();
    std::vector<ColumnPair> pairs;
    for (const std::size_t position : positions) {
        const auto after = std::ranges::upper_bound(times, position);
        const bool takesAfter = after == times.begin() || (timeComesAfter && after != times.end());
        pairs.push_back(
            {choice.rate ? std::nullopt : std::optional(takesAfter ? *after : *std::prev(after)), position});
    }
    return pairs;
}

std::vector<Samples> runsIn(const Table& table, const Scaled& time, const Scaled& x, const Scaled& y)
{
    std::vector<Samples> runs;
    for (std::size_t row = 0; row < table.rows; ++row) {
        const auto read = [row](const Scaled& scaled) {
            return scaled.column ? (scaled.column->values[row] - scaled.origin) * scaled.size : 0;
        };
        const Sample sample{time.column ? read(time) : static_cast<double>(row) * time.size, {read(x), read(y)}};
        if (std::isnan(sample.time + sample.position.x + sample.position.y))
            continue;
        if (runs.empty() || sample.time < runs.back().back().time)
            runs.emplace_back();
        runs.back().push_back(sample);
    }
    if (runs.size() > 1 && std::ranges::all_of(runs, [](const Samples& run) { return run.size() == 1; })) {
        Samples reversed; // the table is sorted newest first
        for (auto run = runs.rbegin(); run != runs.rend(); ++run)
            reversed.push_back(run->front());
        return {reversed};
    }
    return runs;
}

} // namespace kinetape
