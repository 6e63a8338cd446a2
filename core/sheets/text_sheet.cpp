#include "core/sheets/text_sheet.h"

#include "core/sheets/cell.h"
#include "core/sheets/csv_records.h"
#include "core/sheets/spaced_lines.h"

#include <algorithm>
#include <map>
#include <utility>

namespace kinetape {
namespace {

using CellTexts = std::span<const std::string_view>;

constexpr char noSeparator = '\x01';
constexpr char wideSpaces = '\x02'; // where a single space may group thousands
constexpr std::string_view monitorArrow = " -> ";
constexpr std::size_t stampSize = 12;

/// A space stands for any run of spaces.
void splitRows(std::string_view text, char separator, std::size_t width, const std::function<void(CellTexts)>& read)
{
    const bool isSpaced = separator == ' ' || separator == wideSpaces;
    CsvRecords records(text, isSpaced ? noSeparator : separator);
    SpacedLines lines(width, separator == wideSpaces);
    while (!records.atEnd()) {
        const CellTexts cells = records.next();
        read(isSpaced && !cells.empty() ? lines.split(cells.front()) : cells);
    }
}

/// How some rows look when they are split at one separator.
struct Splitting {
    Splitting(std::string_view text, char candidate) : separator(candidate)
    {
        splitRows(text, separator, 0, [this](CellTexts row) { add(row); });
    }

    /// Under the right separator, a row's digits are all in cells that are numbers.
    void add(CellTexts row)
    {
        double digits = 0;
        double digitsOfNumbers = 0;
        int numbers = 0;
        for (const std::string_view text : row) {
            const bool isNumber = Cell(text).isNumber();
            const double count = std::max<double>(isNumber, static_cast<double>(std::ranges::count_if(text, isDigit)));
            hasPoints |= isNumber && text.find('.') != std::string_view::npos;
            digits += count;
            digitsOfNumbers += isNumber ? count : 0;
            numbers += isNumber ? 1 : 0;
        }
        if (numbers == 0) {
            names = rowsOfWidth.empty() ? row.size() : names;
            return;
        }
        ++rowsOfWidth[row.size()];
        likeness += digitsOfNumbers / digits * (numbers > 1 || separator == noSeparator ? 1 : 0.6);
        hasLeadingZeros |= row.size() == 2 && row[1].size() > 1 && row[1][0] == '0' && isDigit(row[1][1]);
    }

    /// That of a full row. Others may have gaps, and the odd one a remark.
    std::size_t usualWidth() const
    {
        int most = 0;
        std::size_t usual = 1;
        for (const auto& [width, rows] : rowsOfWidth) {
            most = std::max(most, rows);
            usual = 2 * rows >= most ? width : usual;
        }
        return usual;
    }

    /// Some programs write decimal commas among the commas that part the cells, so that each number comes in two.
    bool halvesNumbers() const { return separator == ',' && !hasPoints && names > 1 && usualWidth() == 2 * names; }

    char separator;
    double likeness = 0; // to a table of numbers
    std::map<std::size_t, int> rowsOfWidth;
    std::size_t names = 0; // the cells in the row above the numbers
    bool hasPoints = false;
    bool hasLeadingZeros = false; // as "1,05" has after its comma
};

/// Enough lines to get past the titles and the heading, however many or wide they are.
std::string_view openingOf(std::string_view text)
{
    const auto isFigure = [](char letter) { return isDigit(letter) || letter == '.' || letter == ','; };
    std::string_view rest = text;
    int linesOfFigures = 0;
    while (!rest.empty() && linesOfFigures < 300
           && text.size() - rest.size() < (linesOfFigures < 5 ? 4'000'000 : 200'000)) {
        const std::string_view line = takeLine(rest);
        linesOfFigures += 2 * std::ranges::count_if(line, isFigure) > std::ssize(line) ? 1 : 0;
    }
    return text.substr(0, text.size() - rest.size());
}

Splitting bestSplitting(std::string_view text, bool isList)
{
    // On a tie the earlier wins, since a comma may also be a decimal mark.
    Splitting best(text, '\t');
    const bool spacesFollowCommas = text.find(", ") != std::string_view::npos;
    for (const char candidate : {';', '|', spacesFollowCommas ? ',' : ' ', spacesFollowCommas ? ' ' : ','}) {
        if (Splitting other(text, candidate); other.likeness > 1.05 * best.likeness)
            best = std::move(other);
    }
    if (best.separator == ' ' && best.rowsOfWidth.size() > 1) {
        if (Splitting wide(text, wideSpaces); wide.rowsOfWidth.size() == 1 && wide.likeness >= best.likeness)
            return wide;
    }
    Splitting list(text, noSeparator);
    const bool commasMayBeDecimal = best.separator == ',' && best.names < 2 && (isList || best.hasLeadingZeros);
    return list.likeness > (commasMayBeDecimal ? 0.95 : 1.05) * best.likeness ? list : best;
}

/// A row that does not come in pairs cannot be put together again, and stays one cell.
void addHalves(CellTexts row, std::size_t width, Sheet& sheet)
{
    std::string cell;
    for (std::size_t index = 0; index < row.size(); ++index) {
        cell += row[index];
        if (index + 1 == row.size() || (index % 2 == 1 && row.size() == width))
            sheet.add(std::exchange(cell, {}));
        else
            cell += ',';
    }
}

/// Arduino's monitor puts "14:02:10.900 -> " before each line. That becomes a cell, which is empty beside a heading.
std::string withStampsAsCells(std::string_view text, char separator)
{
    std::string cells;
    cells.reserve(text.size());
    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        const std::size_t stamp = line.find(monitorArrow) == stampSize ? stampSize : 0;
        const std::string_view rest = line.substr(stamp > 0 ? stamp + monitorArrow.size() : 0);
        if (separator != noSeparator && !rest.empty())
            (cells += isDigit(rest.front()) || rest.front() == '-' ? line.substr(0, stamp) : "") += separator;
        (cells += rest) += '\n';
    }
    return cells;
}

} // namespace

Sheet sheetOfText(std::string_view text, bool isList, const Checkpoint& checkpoint)
{
    std::string restamped;
    if (text.substr(0, 100).find(monitorArrow) == stampSize) {
        const char separator = bestSplitting(withStampsAsCells(openingOf(text), noSeparator), false).separator;
        if (separator == ',' || separator == ';' || separator == '\t')
            text = restamped = withStampsAsCells(text, separator);
    }
    const Splitting splitting = bestSplitting(openingOf(text), isList);
    Sheet sheet(text.size() + (1 << 22)); // with room for the gaps in a table that is lined up with spaces
    const bool halvesNumbers = splitting.halvesNumbers();
    sheet.commasPartCells = splitting.separator == ',' && !halvesNumbers;
    splitRows(text, splitting.separator, splitting.usualWidth(), [&](CellTexts row) {
        if (halvesNumbers && row.size() > splitting.names)
            addHalves(row, 2 * splitting.names, sheet);
        else
            std::ranges::for_each(row, [&sheet](std::string_view cell) { sheet.add(trimmed(cell)); });
        sheet.endRow();
        if (checkpoint && sheet.rows() % 4096 == 0)
            checkpoint();
    });
    return sheet;
}

} // namespace kinetape
