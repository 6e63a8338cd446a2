// Splits text into rows of cells, and tells numbers from words.
#pragma once

#include "core/tables/heading.h"

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace kinetape {

struct Cell {
    enum class Kind : std::uint8_t { Blank, Missing, Number, Word };

    explicit Cell(std::string_view written);

    std::string text;
    Kind kind = Kind::Word;
    double value = 0;
    const TableUnit* unit = nullptr; // as in "12 cm"
    char mark = 0;                   // its one point or comma
    bool mayBeGrouped = false;       // as 1,234 may
};

using RowReader = std::function<void(std::span<const Cell>)>;

inline constexpr char noSeparator = '\x1f';

/// A space stands for any run of spaces.
void splitRows(std::string_view text, char separator, const RowReader& read);

/// The one under which the start of the text looks most like a table of numbers.
char separatorOf(std::string_view text, bool isList);

} // namespace kinetape
