// One column of a table: its heading, its numbers, and what was noticed of them on the way.
#pragma once

#include "core/tables/header.h"
#include "core/tables/packed_numbers.h"

namespace kinetape {

/// Which marks have been seen to be what.
struct MarkEvidence {
    void add(const Cell& cell);
    void add(const MarkEvidence& other);
    bool isDecimal(char mark) const { return mark == '.' ? pointIsDecimal : commaIsDecimal; }
    bool groups(char mark) const { return mark == '.' ? pointGroups : commaGroups; }

    bool pointIsDecimal = false;
    bool commaIsDecimal = false;
    bool pointGroups = false;
    bool commaGroups = false;
};

/// How the numbers go from one row to the next.
struct Progression {
    void add(double value);
    bool varies() const { return rises + falls > 0; }
    /// It may start again for each run.
    bool keepsRising() const { return count > 1 && 4 * rises >= 3 * (count - 1); }
    bool isJumbled() const
    {
        const std::size_t against = std::min(rises, falls) - std::min({restarts, rises, falls});
        return against > 1 && 10 * against > 3 * (rises + falls);
    }
    bool countsInOnes() const { return count > 1 && 4 * stepsOfOne >= 3 * (count - 1); }

    std::size_t count = 0;
    std::size_t rises = 0;
    std::size_t falls = 0;
    std::size_t restarts = 0; // steps back to the first number
    std::size_t stepsOfOne = 0;
    double first = 0;
    double last = 0;
    Range range;
};

class Column {
public:
    Column(std::size_t place, ColumnTitle named) : number(place + 1), title(std::move(named)) {}

    /// Takes the first of the cells, whose unit may stand in the second.
    void add(std::size_t row, std::span<const Cell> cells);
    /// Lets the cells say what the heading does not.
    void finish();

    const Heading& heading() const { return title.heading; }
    bool hasNumbers() const { return progression.count > 0 && heading().holds != Holds::RunLabel; }

    static constexpr std::size_t mostRunLabels = 50;

    std::size_t number; // counted from 1
    ColumnTitle title;
    QString label; // its name, or its number if that name is missing, unreadable, numerical or shared
    PackedNumbers numbers;
    Progression progression;
    QString firstWord;
    QStringList runLabels; // for a column of them, whose numbers are places in this list; only the first few are kept

    MarkEvidence marks;
    QString doubtfulNumber;     // the first that may be a decimal or thousands
    bool hasHundreds = false;   // whole numbers of three digits, which 1,000 might follow
    bool hasLongWholes = false; // such as 1234, which show that thousands are not marked

    bool isClock = false;           // its numbers are then seconds, counted from the first if that is a time of day
    QString doubtfulClock;          // such as "1:05", unless another time shows whether that is minutes or hours
    bool mayHaveHundredths = false; // as "00:01:32" may, which is taken for hours, minutes and seconds
    QString unreadableCell;         // which leaves all of the column in doubt

private:
    void addCell(std::size_t row, const Cell& cell);
    std::optional<double> factorForUnitOf(const Cell& cell);
    double secondsOf(const ClockTime& clock, std::string_view text);
    double placeOfLabel(std::string_view text);

    std::shared_ptr<const NamedUnit> m_unit; // the first that a cell carries
    bool m_hasBareNumbers = false;
    QString m_otherUnit;
    std::optional<ClockTime> m_firstClock;
    ClockTime m_lastClock;
    double m_turns = 0; // the seconds that the clock has lost by starting again
    bool m_clockIsSettled = false;
    std::string m_lastLabel;
};

} // namespace kinetape
