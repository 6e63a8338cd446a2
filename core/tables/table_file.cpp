#include "core/tables/table_file.h"

#include "core/sheets/formats.h"
#include "core/tables/layout.h"
#include "core/tables/table_finder.h"

#include <utility>

namespace kinetape {
namespace {

/// Higher the more the table looks like measurements, rather than settings or results.
int measurementScore(const Table& table)
{
    const auto count = [&table](const auto& isWanted) {
        return std::ranges::count_if(
            table.columns, [&](const Column& column) { return column.hasNumbers() && isWanted(column.heading()); });
    };
    const auto numeric = count([](const Heading&) { return true; });
    const auto ofMotion = count([](const Heading& heading) { return isMotionQuantity(heading.holds); });
    const auto foreign = count([](const Heading& heading) { return heading.holds == ColumnKind::Other; });
    if (table.numberRows < 3)
        return table.numberRows > 0 ? 1 : 0;
    if (table.numberRows < 4 || numeric < 2 || numeric - foreign < 2)
        return 2;
    return ofMotion > 0 ? 4 : 3;
}

bool namesTimeAndPosition(const Table& table)
{
    return std::ranges::all_of(std::array{dimension::time, dimension::length}, [&table](Dimension kind) {
        return std::ranges::any_of(table.columns, [kind](const Column& column) {
            return column.hasNumbers() && column.heading().isNamed && dimensionOf(column.heading().holds) == kind;
        });
    });
}

void keepBestScoring(auto& tables, const auto& tableOf)
{
    int best = 0;
    for (const auto& each : tables)
        best = std::max(best, measurementScore(tableOf(each)));
    std::erase_if(tables, [&](const auto& each) { return measurementScore(tableOf(each)) < best; });
    // If all the tables are too small, one is enough for the error message.
    if (best <= 1 && tables.size() > 1)
        tables.erase(tables.begin(), tables.end() - 1);
}

std::vector<Table> tablesOfSheet(Sheet sheet, std::optional<Layout> wanted, std::size_t& columnsLeft,
                                 const Checkpoint& checkpoint)
{
    const LayoutGuess guess(sheet);
    if ((wanted ? wanted : guess.layout) == Layout::Rows) {
        sheet = sheet.transposed(guess.firstRow);
        sheet.isTransposed = true;
    }
    const auto shared = std::make_shared<const Sheet>(std::move(sheet));
    std::vector<Table> tables = tablesIn(shared, columnsLeft, checkpoint);
    keepBestScoring(tables, std::identity());
    if (tables.empty())
        tables.emplace_back();
    for (Table& table : tables) {
        const QString start =
            Message{QT_TRANSLATE_NOOP("Core", "from row %1"), {QString::number(table.firstRow + 1)}}.translated();
        table.name = tables.size() == 1 ? shared->name : shared->name.isEmpty() ? start : shared->name + ", " + start;
        table.mayBeTransposed = !wanted && !guess.layout;
    }
    return tables;
}

Refusal noNumbers()
{
    return Refusal({QT_TRANSLATE_NOOP(
        "Core", "It has no rows of numbers. A table needs a column of times and a column of positions.")});
}

} // namespace

std::vector<Table> readTables(QIODevice& source, const Choices& choices, const Checkpoint& checkpoint)
{
    std::vector<Table> tables;
    std::size_t columnsLeft = 2 * maxColumns;
    for (Sheet& sheet : readSheets(source, choices.rate.has_value(), checkpoint))
        std::ranges::move(tablesOfSheet(std::move(sheet), choices.layout, columnsLeft, checkpoint),
                          std::back_inserter(tables));
    if (std::ranges::all_of(tables, [](const Table& table) { return table.numberRows == 0; }))
        throw noNumbers();
    return tables;
}

std::vector<const Table*> chosenTables(const std::vector<Table>& tables, const QString& sheet)
{
    const auto listed = [&tables](const std::vector<const Table*>& some) {
        QStringList names;
        for (const Table* table : std::span(some).first(std::min<std::size_t>(some.size(), 30)))
            names +=
                QString::number(table - tables.data() + 1) + (table->name.isEmpty() ? "" : " “" + table->name + "”");
        return names.join(", ");
    };
    std::vector<const Table*> all;
    for (const Table& table : tables)
        all.push_back(&table);

    auto named = std::ranges::find_if(all, [&sheet](const Table* table) {
        return table->name.compare(sheet.simplified(), Qt::CaseInsensitive) == 0;
    });
    if (const std::size_t place = QString(sheet).remove(u'#').toUInt();
        named == all.end() && place > 0 && place <= all.size())
        named = all.begin() + static_cast<std::ptrdiff_t>(place - 1);
    if (!sheet.isEmpty() && named != all.end())
        return (*named)->numberRows > 0 ? std::vector{*named} : throw noNumbers();
    if (!sheet.isEmpty() && sheet != Choices::allSheets)
        throw WrongChoice({QT_TRANSLATE_NOOP("Core", "No sheet is called “%1”. There are: %2."), {sheet, listed(all)}});
    keepBestScoring(all, [](const Table* table) -> const Table& { return *table; });
    // Runs below one another may each have their own units, or their own order of columns.
    const auto isAnotherRun = [&all](const Table* table) {
        return table->roles == all.front()->roles && namesTimeAndPosition(*table);
    };
    if (sheet.isEmpty() && all.size() > 1 && !std::ranges::all_of(all, isAnotherRun))
        throw AmbiguousTable(AmbiguousTable::About::Sheet,
                             {QT_TRANSLATE_NOOP("Core", "It has several tables of measurements: %1."), {listed(all)}});
    return all;
}

} // namespace kinetape
