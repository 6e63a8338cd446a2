// Splits CSV text into records and cells. An unmatched quote does not swallow the rows after it.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kinetape {

/// Removes the first line and its line ending from `text`. Throws a `Refusal` if the line is too long.
std::string_view takeLine(std::string_view& text);

std::string_view withoutQuotes(std::string_view cell);

class CsvRecords {
public:
    CsvRecords(std::string_view text, char separator) : m_rest(text), m_separator(separator) {}

    bool atEnd() const { return m_rest.empty(); }
    /// The cells are valid until the next call.
    std::span<const std::string_view> next();

private:
    void splitPlainly(std::string_view line);
    /// False if the quotes do not pair up.
    bool splitQuoted(std::string_view record);
    bool splitAcrossLines(std::string_view firstLine);

    std::string_view m_rest;
    char m_separator;
    std::vector<std::string_view> m_cells;
    std::deque<std::string> m_unquoted;
};

} // namespace kinetape
