// Splits lines whose cells are separated by spaces, keeping cells such as "0.1 s" and "Elapsed time (s)" whole.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace kinetape {

using LineParts = std::vector<std::string_view>;

class SpacedLines {
public:
    /// `width` is the usual number of cells in a row of numbers, or 0 while that is not known.
    SpacedLines(std::size_t width, bool spacesThousands) : m_width(width), m_spacesThousands(spacesThousands) {}

    /// A line of text that cannot be split into `width` names is a title, and stays one cell.
    std::span<const std::string_view> split(std::string_view line);

private:
    LineParts namesIn(std::string_view line, const LineParts& words) const;
    void lineUp(std::string_view line);

    std::size_t m_width;
    bool m_spacesThousands; // as in "12   1 000"
    LineParts m_cells;
    std::vector<std::pair<std::ptrdiff_t, std::ptrdiff_t>> m_columns; // where the cells of the last full row stood
};

} // namespace kinetape
