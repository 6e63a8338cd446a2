// Splits text into records and their cells, such that a stray quote costs no row.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kinetape {

/// Removes the first line from `text`, with its end of any kind. Throws a `Refusal` for one that is endless.
std::string_view takeLine(std::string_view& text);

std::string_view withoutQuotes(std::string_view cell);

class CsvRecords {
public:
    CsvRecords(std::string_view text, char separator) : m_rest(text), m_separator(separator) {}

    bool atEnd() const { return m_rest.empty(); }
    /// The cells last until the next call.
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
