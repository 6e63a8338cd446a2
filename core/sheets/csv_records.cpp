#include "core/sheets/csv_records.h"

#include "core/sheets/cell.h"
#include "core/sheets/sheet.h"
#include "core/text/message.h"

#include <csv.h>

#include <algorithm>

namespace kinetape {

std::string_view takeLine(std::string_view& text)
{
    const std::string_view line(
        text.begin(), std::ranges::find_if(text, [](char letter) { return letter == '\n' || letter == '\r'; }));
    if (line.size() > 2'000'000)
        throw Refusal({QT_TRANSLATE_NOOP("Core", "A line is longer than the limit of 2 MB.")});
    text.remove_prefix(line.size());
    // Python on Windows ends lines with two returns unless it is told not to.
    for (const std::string_view end : {"\r\r\n", "\r\n", "\n", "\r"}) {
        if (text.starts_with(end)) {
            text.remove_prefix(end.size());
            break;
        }
    }
    return line;
}

std::string_view withoutQuotes(std::string_view cell)
{
    return cell.size() > 1 && cell.starts_with('"') && cell.ends_with('"') ? cell.substr(1, cell.size() - 2) : cell;
}

std::span<const std::string_view> CsvRecords::next()
{
    const std::string_view line = takeLine(m_rest);
    if (line.find('"') == std::string_view::npos) {
        splitPlainly(line);
    } else if (!splitQuoted(line) && !splitAcrossLines(line)) {
        splitPlainly(line);
        std::ranges::transform(m_cells, m_cells.begin(), withoutQuotes);
    } else if (m_cells.size() == 1) { // some programs put quotes round a whole line
        const std::string inner(m_cells.front());
        if (!splitQuoted(inner))
            splitPlainly(m_unquoted.emplace_back(inner));
    }
    return m_cells;
}

void CsvRecords::splitPlainly(std::string_view line)
{
    m_cells.clear();
    for (std::size_t start = 0; start <= line.size() && m_cells.size() <= maxColumns;)
        start += m_cells.emplace_back(line.substr(start, line.find(m_separator, start) - start)).size() + 1;
}

bool CsvRecords::splitQuoted(std::string_view record)
{
    m_unquoted.clear();
    const auto addCell = [](void* data, std::size_t size, void* list) {
        auto& cells = *static_cast<std::deque<std::string>*>(list);
        if (cells.size() <= maxColumns)
            cells.emplace_back(std::string_view(static_cast<const char*>(data), size));
    };
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&parser, static_cast<unsigned char>(m_separator));
    const bool isWhole =
        csv_parse(&parser, record.data(), record.size(), addCell, nullptr, &m_unquoted) == record.size()
        && csv_fini(&parser, addCell, nullptr, &m_unquoted) == 0;
    csv_free(&parser);
    m_cells.assign(m_unquoted.begin(), m_unquoted.end());
    return isWhole;
}

/// A spreadsheet quotes a cell that has several lines, but a quote may also be a ditto mark or a typing error.
bool CsvRecords::splitAcrossLines(std::string_view firstLine)
{
    splitPlainly(firstLine);
    if (std::ranges::count(m_cells, "\"", trimmed) > 0)
        return false;
    constexpr int maxLines = 40;
    const auto separatorsIn = [this](std::string_view line) { return std::ranges::count(line, m_separator); };
    std::string_view rest = m_rest;
    auto quotes = std::ranges::count(firstLine, '"');
    for (int lines = 0; quotes % 2 == 1 && lines < maxLines && !rest.empty(); ++lines) {
        const std::string_view line = takeLine(rest);
        const auto before = line.substr(0, line.find('"'));
        if (separatorsIn(before) > 0 && std::ranges::any_of(before, isDigit)
            && std::abs(separatorsIn(line) - separatorsIn(firstLine)) <= 1)
            return false; // this line is a row in its own right
        quotes += std::ranges::count(line, '"');
        if (quotes % 2 == 0 && splitQuoted({firstLine.data(), line.data() + line.size()})) {
            m_rest = rest;
            return true;
        }
    }
    return false;
}

} // namespace kinetape
