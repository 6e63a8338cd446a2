// Decides whether a cell holds a number or text, and reads the number in any common notation.
#pragma once

#include "core/sheets/clock_time.h"
#include "core/text/units.h"

#include <memory>
#include <string_view>

namespace kinetape {

struct NamedUnit {
    QString text;
    Unit unit;
};

struct Cell {
    enum class Kind : std::uint8_t { Blank, Missing, Number, Word };

    /// It refers to `written`, which must outlive it.
    explicit Cell(std::string_view written);

    bool isNumber() const { return kind == Kind::Number; }
    bool isWord() const { return kind == Kind::Word; }
    bool isBlank() const { return kind == Kind::Blank; }

    std::string_view text;
    Kind kind = Kind::Word;
    char decimalMark = 0;        // the point or comma that was read as the decimal mark
    char thousandsMark = 0;      // set only if it is unambiguous, as in 1,234.5
    bool mayBeThousands = false; // the mark is ambiguous, as in 1,234
    double value = 0;
    std::shared_ptr<const NamedUnit> unit;  // as in "12 cm"
    std::shared_ptr<const ClockTime> clock; // in place of `value`
};

/// Null if the text is not a unit.
std::shared_ptr<const NamedUnit> unitFromText(std::string_view text);

std::string_view trimmed(std::string_view text);

inline bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

} // namespace kinetape
