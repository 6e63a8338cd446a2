#include "core/sheets/spaced_lines.h"

#include "core/sheets/cell.h"
#include "core/sheets/csv_records.h"
#include "core/sheets/sheet.h"

#include <algorithm>
#include <cctype>

namespace kinetape {
namespace {

bool isLetter(char letter)
{
    return std::isalpha(static_cast<unsigned char>(letter)) != 0;
}

/// A quoted name is one word. A logger's "t=100ms,x=1," is four.
std::string_view firstWordOf(std::string_view text)
{
    const std::size_t closing = text.front() == '"' ? text.find('"', 1) : std::string_view::npos;
    std::size_t size = closing == std::string_view::npos ? 1 : closing;
    for (; size < text.size() && text[size] != ' ' && text[size] != '\t'; ++size) {
        const bool isLast = size + 1 == text.size();
        const bool endsName = text[size - 1] == '='
                           || (size > 1 && text[size - 1] == ':' && (isLetter(text[size - 2]) || text[size - 2] == ')')
                               && isDigit(text[size]));
        if (endsName || (text[size] == ',' && (isLast || text[size + 1] == ' ' || isLetter(text[size + 1]))))
            break;
    }
    return text.substr(0, size);
}

LineParts wordsOf(std::string_view line)
{
    LineParts words;
    for (std::size_t start = 0; start < line.size() && words.size() <= 4 * maxColumns;) {
        const bool isGap =
            line[start] == ' ' || line[start] == '\t' || (line[start] == ',' && start > 0 && line[start - 1] != ' ');
        start += isGap ? 1 : words.emplace_back(firstWordOf(line.substr(start))).size();
    }
    return words;
}

std::string_view spanning(std::string_view first, std::string_view last)
{
    return {first.data(), last.data() + last.size()};
}

bool standApart(std::string_view first, std::string_view second)
{
    const std::string_view between(first.data() + first.size(), second.data());
    return between.size() > 1 || between == "\t";
}

/// Joins each word to the cell before it, if it `continues` that cell.
LineParts joined(const LineParts& words, const auto& continues)
{
    LineParts cells;
    for (const std::string_view word : words) {
        if (!cells.empty() && cells.back().size() < 200 && continues(cells.back(), word))
            cells.back() = spanning(cells.back(), word);
        else
            cells.push_back(word);
    }
    return cells;
}

bool continuesNumber(std::string_view cell, std::string_view word)
{
    const auto isPlusMinus = [](std::string_view sign) { return sign == "±" || sign == "+/-"; };
    if (word.starts_with("±") || isPlusMinus(word) || isPlusMinus(cell.substr(cell.rfind(' ') + 1)))
        return true;
    return isDigit(cell.back()) && !std::ranges::any_of(word.substr(0, 2), isDigit)
        && Cell(spanning(cell, word)).isNumber();
}

bool hasOpenBracket(std::string_view cell)
{
    const auto count = [cell](char bracket) { return std::ranges::count(cell, bracket); };
    return count('(') + count('[') > count(')') + count(']');
}

bool opensBracket(std::string_view word)
{
    return word.starts_with('(') || word.starts_with('[');
}

bool isUnitIntro(std::string_view word)
{
    return word == "/" || word == "in" || word == "en" || word == "em";
}

bool endsInUnitIntro(std::string_view cell)
{
    return isUnitIntro(cell.substr(cell.rfind(' ') + 1));
}

bool continuesThousands(std::string_view cell, std::string_view word)
{
    return !standApart(cell, word) && isDigit(cell.back()) && isDigit(word.front())
        && Cell(spanning(cell, word)).isNumber();
}

/// As in "x (in cm)", "x / cm" and "x in cm".
bool continuesName(std::string_view cell, std::string_view word)
{
    return hasOpenBracket(cell) || (opensBracket(word) && !opensBracket(cell)) || isUnitIntro(word)
        || endsInUnitIntro(cell);
}

} // namespace

std::span<const std::string_view> SpacedLines::split(std::string_view line)
{
    const LineParts words = wordsOf(line);
    m_cells = joined(m_spacesThousands ? joined(words, continuesThousands) : words, continuesNumber);
    const auto isValue = [](std::string_view cell) { return !Cell(cell).isWord(); };
    // A row of measurements may start with a label, but then it is as wide as the others, or has as many numbers.
    const auto values = static_cast<std::size_t>(std::ranges::count_if(m_cells, isValue));
    const bool isOfWords =
        m_width > 0 && !m_cells.empty() && !isValue(m_cells.front())
        && (values == 0 || (m_cells.size() != m_width && values + 1 < std::max<std::size_t>(m_width, 3)));
    if (isOfWords)
        m_cells = namesIn(line, words);
    if (!isOfWords || m_cells.size() == m_width)
        lineUp(line);
    std::ranges::transform(m_cells, m_cells.begin(), withoutQuotes);
    return m_cells;
}

LineParts SpacedLines::namesIn(std::string_view line, const LineParts& words) const
{
    const LineParts names(words.begin() + (words.front() == "#" ? 1 : 0), words.end());
    const auto isInSameName = [](std::string_view cell, std::string_view word) { return !standApart(cell, word); };
    const auto precedesUnit = [](std::string_view cell, std::string_view /*word*/) {
        const std::size_t lastSpace = cell.rfind(' ');
        const std::string_view start = cell.substr(0, lastSpace == std::string_view::npos ? 0 : lastSpace);
        return !cell.ends_with(')') && !cell.ends_with(']') && !endsInUnitIntro(start);
    };
    for (const LineParts& cells :
         {joined(names, isInSameName), joined(names, continuesName), joined(names, precedesUnit)}) {
        if (cells.size() == m_width)
            return cells;
    }
    return {line};
}

/// In a table that is lined up with spaces, a cell that is missing leaves a gap.
void SpacedLines::lineUp(std::string_view line)
{
    const auto placeOf = [line](std::string_view cell) {
        return std::pair(cell.data() - line.data(), cell.data() - line.data() + std::ssize(cell));
    };
    if (m_cells.size() >= m_width) {
        m_columns.resize(m_cells.size());
        std::ranges::transform(m_cells, m_columns.begin(), placeOf);
    } else if (line.find("   ") != std::string_view::npos) {
        LineParts placed;
        for (const std::string_view cell : m_cells) {
            while (placed.size() < m_columns.size() && m_columns[placed.size()].second < placeOf(cell).first)
                placed.emplace_back();
            placed.push_back(cell);
        }
        m_cells = std::move(placed);
    }
}

} // namespace kinetape
