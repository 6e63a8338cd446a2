#include "core/tables/table_builder.h"

#include <QHash>

namespace kinetape {

constexpr std::size_t maxUnitsKept = 20;
constexpr std::size_t rowsWithRemarks = 30; // only this many rows are searched for remarks

void addUnit(const Heading& unit, std::vector<Heading>& units)
{
    const auto isKnown = [&unit](const Heading& known) { return known.meansTheSameAs(unit); };
    if (units.size() < maxUnitsKept && std::ranges::none_of(units, isKnown))
        units.push_back(unit);
}

void addUnitsOf(const QString& title, std::vector<Heading>& units)
{
    for (const Heading& unit : unitsStatedIn(title))
        addUnit(unit, units);
}

Refusal tooManyCells()
{
    return Refusal({QT_TRANSLATE_NOOP("Core", "It has too many cells. Export fewer rows or columns.")});
}

bool TableBuilder::continuesUnder(const Header& other, const std::vector<Heading>& units) const
{
    return header.names.isEmpty() == other.names.isEmpty()
        && std::ranges::equal(header.columns, other.columns, &Heading::meansTheSameAs, &ColumnTitle::heading,
                              &ColumnTitle::heading)
        && (units.empty() || std::ranges::equal(table.titleUnits, units, &Heading::meansTheSameAs));
}

void TableBuilder::add(std::size_t row, std::span<const Cell> cells, std::size_t& columnsLeft)
{
    for (std::size_t place = 0; place < cells.size(); ++place) {
        while (table.columns.size() <= place && (place < header.columns.size() || cells[place].isNumber())) {
            if (columnsLeft-- == 0)
                throw tooManyCells();
            const std::size_t next = table.columns.size();
            table.columns.emplace_back(next, next < header.columns.size() ? header.columns[next] : ColumnTitle());
        }
        if (cells[place].isWord() && table.numberRows < rowsWithRemarks)
            addUnitsOf(remarkIn(textOfCell(cells[place].text)), table.titleUnits);
        if (place < table.columns.size())
            table.columns[place].add(row, cells.subspan(place));
    }
    ++table.numberRows;
    table.endRow = row + 1;
}

Table TableBuilder::finish(const std::shared_ptr<const Sheet>& sheet)
{
    QHash<QString, int> uses;
    for (Column& column : table.columns) {
        column.finish();
        table.marks.add(column.marks);
        const Heading& heading = column.heading();
        if (heading.isNamed && isMotionQuantity(heading.holds) && column.trend.varies()
            && !heading.is(Qualifier::Derived) && table.columnUnits.size() < maxUnitsKept)
            table.columnUnits.push_back(heading.unit);
        ++uses[column.title.name];
        uses[column.title.fullName] += column.title.fullName == column.title.name ? 0 : 1;
    }
    for (Column& column : table.columns) {
        column.label = QString::number(column.number);
        for (const QString& name : {column.title.fullName, column.title.name}) {
            if (uses[name] == 1 && !name.contains(QChar::ReplacementCharacter) && Cell(name.toStdString()).isWord())
                column.label = name.left(80);
        }
    }
    table.sheet = sheet;
    table.isTransposed = sheet->isTransposed;
    table.expectsPoints = sheet->storesNumbers || sheet->isCommaSeparated;
    const auto isWhole = [](const Column& column) { return column.ambiguousNumber.isEmpty() && !column.isClock; };
    table.mayHaveSplitNumbers = sheet->isCommaSeparated && hasShortHeader && !table.marks.pointIsDecimal
                             && std::ranges::all_of(table.columns, isWhole);
    return std::move(table);
}

} // namespace kinetape
