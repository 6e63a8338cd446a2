#include "core/sheets/text_sheet.h"

#include "core/sheets/cell.h"
#include "core/sheets/csv_records.h"
#include "core/sheets/spaced_lines.h"

#include <algorithm>
#include <map>

namespace kinetape {
namespace {

using CellTexts = std::span<const std::string_view>;

constexpr char noSeparator = '\x1f';

/// A space stands for any run of spaces.
void splitRows(std::string_view text, char separator, std::size_t width, const std::function<void(CellTexts)>& read)
{
    CsvRecords records(text, separator == ' ' ? noSeparator : separator);
    SpacedLines lines(width);
    while (!records.atEnd()) {
        const CellTexts cells = records.next();
        read(separator == ' ' && !cells.empty() ? lines.split(cells.front()) : cells);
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
            digits += count;
            digitsOfNumbers += isNumber ? count : 0;
            numbers += isNumber ? 1 : 0;
        }
        if (numbers == 0) {
            hasNamedColumns = likeness == 0 ? row.size() > 1 : hasNamedColumns;
            return;
        }
        ++rowsOfWidth[row.size()];
        likeness += digitsOfNumbers / digits * (numbers > 1 || separator == noSeparator ? 1 : 0.9);
        hasLeadingZeros |= row.size() == 2 && row[1].size() > 1 && row[1][0] == '0' && isDigit(row[1][1]);
    }

    std::size_t usualWidth() const
    {
        const auto usual = std::ranges::max_element(rowsOfWidth, {}, [](const auto& entry) { return entry.second; });
        return usual == rowsOfWidth.end() ? 1 : usual->first;
    }

    char separator;
    double likeness = 0; // to a table of numbers
    std::map<std::size_t, int> rowsOfWidth;
    bool hasNamedColumns = false;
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
    for (const char candidate : {';', '|', ' ', ','}) {
        if (Splitting other(text, candidate); other.likeness > 1.05 * best.likeness)
            best = std::move(other);
    }
    Splitting list(text, noSeparator);
    const bool commasMayBeDecimal = best.separator == ',' && !best.hasNamedColumns && (isList || best.hasLeadingZeros);
    return list.likeness > (commasMayBeDecimal ? 0.95 : 1.05) * best.likeness ? list : best;
}

} // namespace

Sheet sheetOfText(std::string_view text, bool isList, const Checkpoint& checkpoint)
{
    const Splitting splitting = bestSplitting(openingOf(text), isList);
    Sheet sheet(text.size() + (1 << 22)); // with room to fill out uneven rows, should it be transposed
    sheet.commasPartCells = splitting.separator == ',';
    splitRows(text, splitting.separator, splitting.usualWidth(), [&](CellTexts row) {
        for (const std::string_view cell : row)
            sheet.add(trimmed(cell));
        sheet.endRow();
        if (checkpoint && sheet.rows() % 4096 == 0)
            checkpoint();
    });
    return sheet;
}

} // namespace kinetape
