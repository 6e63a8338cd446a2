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
constexpr std::string_view timestampArrow = " -> ";
constexpr std::size_t timestampSize = 12;

/// If `separator` is a space, any run of spaces separates two cells.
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
        score += digitsOfNumbers / digits * (numbers > 1 || separator == noSeparator ? 1 : 0.6);
        hasLeadingZeros |= row.size() == 2 && row[1].size() > 1 && row[1][0] == '0' && isDigit(row[1][1]);
    }

    /// The number of cells in a full row. Some rows have gaps, and a few have an extra remark.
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

    /// Some programs write decimal commas in a comma-separated file, which splits each number into two cells.
    bool splitsDecimals() const { return separator == ',' && !hasPoints && names > 1 && usualWidth() == 2 * names; }

    char separator;
    double score = 0; // higher the more it looks like a table of numbers
    std::map<std::size_t, int> rowsOfWidth;
    std::size_t names = 0; // the cells in the row above the numbers
    bool hasPoints = false;
    bool hasLeadingZeros = false; // as "1,05" has after its comma
};

/// Enough lines to get past the titles and the heading, however many or wide they are.
std::string_view firstLinesOf(std::string_view text)
{
    const auto isNumeric = [](char letter) { return isDigit(letter) || letter == '.' || letter == ','; };
    std::string_view rest = text;
    int numericLines = 0;
    while (!rest.empty() && numericLines < 300
           && text.size() - rest.size() < (numericLines < 5 ? 4'000'000 : 200'000)) {
        const std::string_view line = takeLine(rest);
        numericLines += 2 * std::ranges::count_if(line, isNumeric) > std::ssize(line) ? 1 : 0;
    }
    return text.substr(0, text.size() - rest.size());
}

Splitting bestSplitting(std::string_view text, bool isList)
{
    // On a tie the earlier wins, since a comma may also be a decimal mark.
    Splitting best(text, '\t');
    const bool spacesFollowCommas = text.find(", ") != std::string_view::npos;
    for (const char candidate : {';', '|', spacesFollowCommas ? ',' : ' ', spacesFollowCommas ? ' ' : ','}) {
        if (Splitting other(text, candidate); other.score > 1.05 * best.score)
            best = std::move(other);
    }
    if (best.separator == ' ' && best.rowsOfWidth.size() > 1) {
        if (Splitting wide(text, wideSpaces); wide.rowsOfWidth.size() == 1 && wide.score >= best.score)
            return wide;
    }
    Splitting list(text, noSeparator);
    const bool commasMayBeDecimal = best.separator == ',' && best.names < 2 && (isList || best.hasLeadingZeros);
    return list.score > (commasMayBeDecimal ? 0.95 : 1.05) * best.score ? list : best;
}

/// Joins numbers that were split at their decimal commas. A row of the wrong width becomes one cell.
void addRejoined(CellTexts row, std::size_t width, Sheet& sheet)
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
std::string withTimestampsAsCells(std::string_view text, char separator)
{
    std::string cells;
    cells.reserve(text.size());
    while (!text.empty()) {
        const std::string_view line = takeLine(text);
        const std::size_t stamp = line.find(timestampArrow) == timestampSize ? timestampSize : 0;
        const std::string_view rest = line.substr(stamp > 0 ? stamp + timestampArrow.size() : 0);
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
    if (text.substr(0, 100).find(timestampArrow) == timestampSize) {
        const char separator = bestSplitting(withTimestampsAsCells(firstLinesOf(text), noSeparator), false).separator;
        if (separator == ',' || separator == ';' || separator == '\t')
            text = restamped = withTimestampsAsCells(text, separator);
    }
    const Splitting splitting = bestSplitting(firstLinesOf(text), isList);
    Sheet sheet(text.size() + (1 << 22)); // with room for the gaps in a table that is lined up with spaces
    const bool splitsDecimals = splitting.splitsDecimals();
    sheet.isCommaSeparated = splitting.separator == ',' && !splitsDecimals;
    splitRows(text, splitting.separator, splitting.usualWidth(), [&](CellTexts row) {
        if (splitsDecimals && row.size() > splitting.names)
            addRejoined(row, 2 * splitting.names, sheet);
        else
            std::ranges::for_each(row, [&sheet](std::string_view cell) { sheet.add(trimmed(cell)); });
        sheet.endRow();
        if (checkpoint && sheet.rows() % 4096 == 0)
            checkpoint();
    });
    return sheet;
}

} // namespace kinetape
