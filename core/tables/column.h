// One column of a table: its heading, its numbers, and statistics gathered while reading them.
#pragma once

#include "core/tables/header.h"
#include "core/tables/packed_numbers.h"

namespace kinetape {

/// Whether points and commas have been seen as decimal marks or as thousands separators.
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

/// How a column's numbers rise and fall from row to row.
struct StepStatistics {
    void add(double value);
    bool varies() const { return rises + falls > 0; }
    /// True if most steps rise, which allows the numbers to restart for each run.
    bool keepsRising() const { return count > 1 && 4 * rises >= 3 * (count - 1); }
    bool isUnordered() const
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

    /// Adds the first of `cells`. The second may hold its unit.
    void add(std::size_t row, std::span<const Cell> cells);
    /// Completes the heading with the unit or the clock format found in the cells.
    void finish();

    const Heading& heading() const { return title.heading; }
    bool hasNumbers() const { return trend.count > 0 && heading().holds != ColumnKind::RunLabel; }

    static constexpr std::size_t maxRunLabels = 50;

    std::size_t number; // counted from 1
    ColumnTitle title;
    QString label; // its name, or its number if that name is missing, unreadable, numerical or shared
    PackedNumbers numbers;
    StepStatistics trend;
    QString firstWord;
    QStringList runLabels; // the first few run labels; a label column's numbers are indexes into this list

    MarkEvidence marks;
    QString ambiguousNumber;      // the first number whose mark may be decimal or thousands
    bool hasHundreds = false;     // has three-digit integers, so 1,000 may be a thousand
    bool hasLongIntegers = false; // has integers such as 12345, so thousands are not separated

    bool isClock = false;           // its numbers are then seconds, counted from the first if that is a time of day
    QString ambiguousClock;         // such as "1:05", unless another time shows whether that is minutes or hours
    bool mayHaveHundredths = false; // "00:01:32" is read as h:min:s, but may be min:s:hundredths
    QString unreadableCell;         // a cell that makes the whole column ambiguous

private:
    void addCell(std::size_t row, const Cell& cell);
    std::optional<double> factorForUnitOf(const Cell& cell);
    double secondsOf(const ClockTime& clock, std::string_view text);
    double indexOfLabel(std::string_view text);

    std::shared_ptr<const NamedUnit> m_unit; // the first unit found in a cell
    bool m_hasBareNumbers = false;
    QString m_otherUnit;
    std::optional<ClockTime> m_firstClock;
    ClockTime m_lastClock;
    double m_wrappedSeconds = 0; // the seconds to add because the clock has wrapped round
    bool m_clockIsUnambiguous = false;
    std::string m_lastLabel;
};

} // namespace kinetape
