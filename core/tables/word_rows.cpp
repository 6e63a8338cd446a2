#include "core/tables/word_rows.h"

#include "core/sheets/sheet.h"
#include "core/text/amount.h"

namespace kinetape {
namespace {

int recognitionScore(const WordRow& row)
{
    int score = 0;
    for (const QString& cell : row.cells) {
        const Heading heading = Heading::read(cell);
        score += (isMotionQuantity(heading.holds) ? 2 : heading.isNamed ? 1 : 0) + (heading.unit.meaning ? 1 : 0);
    }
    return score;
}

/// Whether two rows disagree on which column is the time, as "Distances in cm, times in s" and "t, x" do.
bool isContradictedBy(const WordRow& upper, const WordRow& lower)
{
    for (qsizetype column = 0; column < std::min(upper.cells.size(), lower.cells.size()); ++column) {
        const ColumnKind above = Heading::read(upper.cells[column]).holds;
        const ColumnKind below = Heading::read(lower.cells[column]).holds;
        if (isMotionQuantity(above) && isMotionQuantity(below)
            && (above == ColumnKind::Time) != (below == ColumnKind::Time))
            return true;
    }
    return false;
}

} // namespace

WordRow::WordRow(std::span<const Cell> row)
{
    std::vector<double> numbers;
    for (const Cell& cell : row) {
        cells += textOfCell(cell.text);
        if (cell.isNumber())
            numbers.push_back(cell.unit || cell.decimalMark ? 0 : cell.value);
    }
    const auto breaksTheCount = [](double number, double next) { return next != number + 1 && next != 1; };
    const bool numbersTrials = numbers.size() > 1 && numbers[0] == 1 && numbers[1] == 2
                            && std::ranges::adjacent_find(numbers, breaksTheCount) == numbers.end();
    hasNumbers = !numbers.empty() && !numbersTrials;
}

QString WordRow::asTitle() const
{
    // A word with a number after it names a setting, such as the ramp's length.
    QStringList words;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        const auto isNumber = [this](qsizetype place) {
            return hasNumbers && Cell(cells.value(place).toStdString()).isNumber();
        };
        if (!cells[column].isEmpty() && !isNumber(column) && !isNumber(column + 1))
            words += cells[column];
    }
    return words.join(", ");
}

std::ptrdiff_t WordRow::motionNames() const
{
    return std::ranges::count_if(cells,
                                 [](const QString& cell) { return isMotionQuantity(Heading::read(cell).holds); });
}

std::ptrdiff_t WordRow::knownNames() const
{
    return std::ranges::count_if(cells, [](const QString& cell) {
        const Heading heading = Heading::read(cell);
        return (heading.isNamed && heading.holds != ColumnKind::Unknown)
            || (heading.unit.meaning && !heading.unit.isBare) || heading.is(Qualifier::Summary);
    });
}

bool isUnitRow(const WordRow& row)
{
    qsizetype units = 0;
    for (const QString& cell : row.cells) {
        const Heading heading = Heading::read(cell);
        const bool isUnit = heading.name.isEmpty() && heading.symbol.isEmpty() && heading.unit.isStated();
        if (isUnit || (cell.size() < 20 && !heading.unit.isStated() && Unit::named(cell))
            || (row.hasNumbers && parseScaledUnit(cell)))
            ++units;
        else if (heading.isNamed)
            return false;
    }
    return units > 0 && 2 * units >= row.filled();
}

bool isTitle(const WordRow& row, std::ptrdiff_t numericColumns)
{
    return row.filled() == 1 && !row.cells.front().isEmpty() && numericColumns > 1;
}

std::optional<std::size_t> rowOfNames(const WordRows& rows, std::ptrdiff_t numericColumns)
{
    constexpr int maxHeaderRows = 5;
    std::size_t first = rows.size();
    for (int depth = 0; first > 0 && depth < maxHeaderRows; --first)
        depth += isTitle(rows[first - 1], numericColumns) ? 0 : 1;
    std::optional<std::size_t> best;
    int bestScore = 0;
    for (std::size_t index = first; index < rows.size(); ++index) {
        if (isTitle(rows[index], numericColumns) || (best && isUnitRow(rows[index])))
            continue;
        // Long names come before short ones that say the same, and a title before the name of a list.
        const int score = recognitionScore(rows[index]);
        const bool mayBeTitle = best
                             && (bestScore == 0 || rows[*best].hasNumbers
                                 || rows[*best].filled() < std::max<qsizetype>(2, rows[index].filled()));
        if (!best || score > bestScore || (score == bestScore && mayBeTitle)
            || isContradictedBy(rows[*best], rows[index])) {
            best = index;
            bestScore = score;
        }
    }
    return best;
}

} // namespace kinetape
