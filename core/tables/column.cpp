#include "core/tables/column.h"

#include "core/sheets/sheet.h"

#include <utility>

namespace kinetape {

void MarkEvidence::add(const Cell& cell)
{
    pointIsDecimal |= cell.decimalMark == '.' && !cell.mayBeThousands;
    commaIsDecimal |= cell.decimalMark == ',' && !cell.mayBeThousands;
    pointGroups |= cell.thousandsMark == '.';
    commaGroups |= cell.thousandsMark == ',';
}

void MarkEvidence::add(const MarkEvidence& other)
{
    pointIsDecimal |= other.pointIsDecimal;
    commaIsDecimal |= other.commaIsDecimal;
    pointGroups |= other.pointGroups;
    commaGroups |= other.commaGroups;
}

void StepStatistics::add(double value)
{
    if (count++ == 0)
        first = last = value;
    rises += value > last ? 1 : 0;
    falls += value < last ? 1 : 0;
    restarts += value == first && value != last ? 1 : 0;
    stepsOfOne += value == last + 1 ? 1 : 0;
    last = value;
    range.include(value);
}

void Column::add(std::size_t row, std::span<const Cell> cells)
{
    if (!title.hasUnitBeside || cells.size() < 2 || !cells[0].isNumber() || !cells[1].isWord())
        return addCell(row, cells[0]);
    Cell withUnit = cells[0];
    withUnit.unit = unitFromText(cells[1].text);
    addCell(row, withUnit.unit ? withUnit : cells[1]);
}

void Column::addCell(std::size_t row, const Cell& cell)
{
    const bool isLabel = heading().holds == ColumnKind::RunLabel;
    if (!isLabel && cell.isWord() && (trend.count > 0 || isMotionQuantity(heading().holds)))
        numbers.put(row, {Entry::Kind::Word});
    if (cell.isWord() && firstWord.isEmpty())
        firstWord = textOfCell(cell.text).left(40);
    if (isLabel ? cell.isBlank() : !cell.isNumber())
        return;

    double value = isLabel ? indexOfLabel(cell.text) : cell.clock ? secondsOf(*cell.clock, cell.text) : cell.value;
    if (cell.unit) {
        const std::optional<double> factor = factorForUnitOf(cell);
        if (!factor)
            return numbers.put(row, {Entry::Kind::Word});
        value *= *factor;
    }
    m_hasBareNumbers |= !cell.unit && value != 0;
    marks.add(cell);
    if (cell.mayBeThousands && ambiguousNumber.isEmpty())
        ambiguousNumber = textOfCell(cell.text);
    const bool isWhole = !cell.decimalMark && !cell.thousandsMark;
    hasHundreds |= isWhole && std::abs(cell.value) >= 100 && std::abs(cell.value) < 1000;
    hasLongIntegers |= isWhole && std::abs(cell.value) >= 10'000;
    numbers.put(row, {cell.mayBeThousands && !isLabel ? Entry::Kind::AmbiguousNumber : Entry::Kind::Number, value});
    trend.add(value);
}

/// The factor that converts the cell's unit to the column's. None if they are incompatible.
std::optional<double> Column::factorForUnitOf(const Cell& cell)
{
    const Unit& own = cell.unit->unit;
    if (!m_unit) {
        if (m_hasBareNumbers && own.size != 1) // the earlier cells had no unit
            m_otherUnit = textOfCell(cell.text);
        const std::optional<Unit>& stated = heading().unit.meaning;
        m_unit = stated ? std::make_shared<const NamedUnit>(NamedUnit{heading().unit.text, *stated}) : cell.unit;
    }
    if (own == m_unit->unit)
        return 1;
    if (own.kind != m_unit->unit.kind || own.size * m_unit->unit.size == 0)
        return std::nullopt;
    m_otherUnit = textOfCell(cell.text);
    return own.size / m_unit->unit.size;
}

double Column::indexOfLabel(std::string_view text)
{
    if (trend.count > 0 && text == m_lastLabel)
        return trend.last;
    m_lastLabel = text;
    if (const qsizetype place = runLabels.indexOf(textOfCell(text)); place >= 0)
        return static_cast<double>(place);
    if (std::cmp_less_equal(runLabels.size(), maxRunLabels))
        runLabels += textOfCell(text);
    return trend.count == 0 ? 0 : trend.range.max + 1;
}

double Column::secondsOf(const ClockTime& clock, std::string_view text)
{
    constexpr double day = 86'400;
    if (const StatedUnit& stated = heading().unit; clock.withHundredths && stated.isClock && stated.meaning->size == 60)
        return secondsOf({.seconds = *clock.withHundredths}, text);
    mayHaveHundredths = clock.withHundredths && (m_firstClock ? mayHaveHundredths : clock.seconds < 3600);
    if (!m_firstClock) {
        m_firstClock = m_lastClock = clock;
        m_clockIsUnambiguous = trend.count > 0 && trend.range.max > 0; // it has been counting in seconds
    }
    isClock = true;
    m_clockIsUnambiguous |= !clock.mayBeHoursAndMinutes;
    ambiguousClock = m_clockIsUnambiguous                                 ? QString()
                   : ambiguousClock.isEmpty() || m_lastClock.seconds == 0 ? textOfCell(text)
                                                                          : ambiguousClock;

    // A clock without a date starts again at midnight, and one that shows no hours does so on the hour.
    const double turn = clock.hasHours ? day : 3600;
    const bool hasWrapped =
        !clock.day && m_lastClock.seconds < turn && m_lastClock.seconds - clock.seconds > 0.9 * turn;
    m_wrappedSeconds += hasWrapped ? turn : 0;
    const auto hourOf = [](const ClockTime& time) { return static_cast<int>(time.seconds / 3600); };
    m_wrappedSeconds += !clock.day && clock.hasHours && hourOf(m_lastClock) == 12 && hourOf(clock) == 1
                          ? day / 2
                          : 0; // a 12-hour clock without AM or PM
    if (clock.isOutOfRange || (clock.otherDate != m_lastClock.otherDate && !hasWrapped))
        unreadableCell = textOfCell(text);
    m_lastClock = clock;

    const ClockTime& first = *m_firstClock;
    const bool isTimeOfDay = first.day || !first.otherDate.isEmpty() || (first.hasHours && first.seconds >= 3600);
    const double days = clock.day && first.day ? static_cast<double>(*clock.day - *first.day) : 0;
    return std::round((days * day + m_wrappedSeconds + (clock.seconds - (isTimeOfDay ? first.seconds : 0))) * 1e9)
         / 1e9;
}

void Column::finish()
{
    Heading& heading = title.heading;
    if (isClock && !heading.isNamed) {
        heading.holds = ColumnKind::Time;
    } else if (m_unit && !heading.unit.meaning && heading.holds != ColumnKind::RunLabel) {
        const ColumnKind byUnit = Heading::read(u'(' + m_unit->text + u')').holds;
        heading.holds = dimensionOf(heading.holds) == m_unit->unit.kind ? heading.holds : byUnit;
        heading.unit = {m_unit->text, m_unit->unit};
        if (m_hasBareNumbers) // which might be in either unit
            unreadableCell = m_otherUnit;
    }
}

} // namespace kinetape
