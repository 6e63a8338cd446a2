#include "core/tables/scale.h"

#include "core/text/amount.h"

namespace kinetape {
namespace {

bool marksThousands(const Table& table, const Column& column, const Choices& choices)
{
    if (column.ambiguousNumber.isEmpty())
        return false;
    const char mark = column.ambiguousNumber.contains(u',') ? ',' : '.';
    const char other = mark == ',' ? '.' : ',';
    // The column's own numbers are the best evidence. A lone 1,000 after 600 and 800 outweighs the other columns.
    const MarkEvidence& own = column.marks;
    if (own.isDecimal(mark) != (own.groups(mark) || own.isDecimal(other)))
        return !own.isDecimal(mark);
    if (choices.decimalMark)
        return static_cast<char>(*choices.decimalMark) != mark;
    const bool followsHundreds = column.hasHundreds && std::abs(Cell(column.ambiguousNumber.toStdString()).value) < 10;
    if (followsHundreds && table.marks.isDecimal(other) && !table.marks.isDecimal(mark))
        return true;
    const bool isDecimalElsewhere = table.marks.isDecimal(mark) || column.hasLongIntegers
                                 || (mark == '.' && table.expectsPoints && !table.marks.commaIsDecimal);
    if (table.marks.groups(mark) != isDecimalElsewhere && !(isDecimalElsewhere && followsHundreds))
        return table.marks.groups(mark);
    throw AmbiguousTable(AmbiguousTable::About::DecimalMark,
                         {QT_TRANSLATE_NOOP("Core", "In column %1, “%2” might be a decimal or thousands."),
                          {column.label, column.ambiguousNumber}});
}

class UnitFinder {
public:
    UnitFinder(const Table& table, const Column& column, Dimension kind, Axis axis)
        : m_table(table), m_column(column), m_kind(kind), m_axis(axis)
    {
    }

    /// From the column's heading or cells, or else from a title. None if nothing in the file states one.
    std::optional<NamedUnit> stated() const
    {
        if (m_column.heading().unit.isStated())
            return understood(m_column.heading().unit);
        std::vector<StatedUnit> inTitles;
        for (const Heading& title : m_table.titleUnits) {
            if (dimensionOf(title.holds) == m_kind && (inTitles.empty() || title.unit.meaning != inTitles[0].meaning))
                inTitles.push_back(title.unit);
        }
        if (inTitles.size() == 1)
            return understood(inTitles.front());
        if (!inTitles.empty())
            throw lacksUnitBeside(inTitles[0].text + ", " + inTitles[1].text);
        // Next to "x (cm)", a "y" with no unit is unlikely to be in metres.
        for (const StatedUnit& unit : m_table.columnUnits) {
            if (unit.isOf(m_kind) && unit.meaning->size != 1 && unit.meaning->size != 0)
                throw lacksUnitBeside(unit.text);
        }
        return std::nullopt;
    }

    AmbiguousTable ambiguity(Message question) const
    {
        return {m_kind == dimension::time ? AmbiguousTable::About::TimeUnit : AmbiguousTable::About::Unit,
                std::move(question), m_axis, &m_column};
    }

private:
    NamedUnit understood(const StatedUnit& unit) const
    {
        if (!unit.meaning && unit.text.contains(QChar::ReplacementCharacter))
            throw ambiguity(
                {QT_TRANSLATE_NOOP("Core",
                                   "The unit of column %1 cannot be read, because the file is not saved as UTF-8."),
                 {m_column.label}});
        if (!unit.isOf(m_kind) || unit.isClock)
            throw ambiguity({QT_TRANSLATE_NOOP("Core", "The unit of column %1, “%2”, is not understood."),
                             {m_column.label, unit.text}});
        if (unit.meaning->size == 0)
            throw ambiguity(
                {QT_TRANSLATE_NOOP("Core", "Column %1 is in “%2”, and the file does not say how much one of those is."),
                 {m_column.label, unit.text}});
        return {unit.text, *unit.meaning};
    }

    AmbiguousTable lacksUnitBeside(const QString& others) const
    {
        return ambiguity({QT_TRANSLATE_NOOP("Core", "Column %1 has no unit of its own, and the file mentions %2."),
                          {m_column.label, others}});
    }

    const Table& m_table;
    const Column& m_column;
    Dimension m_kind;
    Axis m_axis;
};

Scale plainScale(const Table& table, const Column& column, const Choices& choices)
{
    if (!column.unreadableCell.isEmpty())
        throw Refusal(
            {QT_TRANSLATE_NOOP("Core", "Because of “%1”, it is not clear how column %2 is written. Write all of "
                                       "it in one unit, or as times such as 2027-01-31 14:05:09.5."),
             {column.unreadableCell, column.label}});
    return {.column = &column, .ambiguousFactor = marksThousands(table, column, choices) ? 1000.0 : 1.0};
}

void setUnit(Scale& scale, const NamedUnit& unit)
{
    scale.size = unit.unit.size;
    scale.unit = unit.text;
}

void setStatedUnit(Scale& scale, const UnitFinder& finder, const NamedUnit& usual)
{
    const std::optional<NamedUnit> stated = finder.stated();
    setUnit(scale, stated.value_or(usual));
    const QString& label = scale.column->label;
    if (!stated)
        scale.assumption = {
            usual.text == "s"   ? QT_TRANSLATE_NOOP("Core", "Column %1 has no known unit, so seconds were assumed.")
            : usual.text == "m" ? QT_TRANSLATE_NOOP("Core", "Column %1 has no known unit, so metres were assumed.")
                                : QT_TRANSLATE_NOOP("Core", "Column %1 has no known unit, so %2 were assumed."),
            usual.text.size() == 1 ? QStringList{label} : QStringList{label, usual.text}};
    else if (!scale.column->heading().unit.isStated())
        scale.assumption = {QT_TRANSLATE_NOOP("Core", "Column %1 was taken to be in %2, as a title or note says."),
                            {label, stated->text}};
}

/// A clock's numbers are seconds already, unless its "1:05" is hours and minutes.
void setClockUnit(Scale& scale, const UnitFinder& finder, const QString& chosen)
{
    const Column& column = *scale.column;
    const StatedUnit& stated = column.heading().unit;
    const std::optional<Unit> lead = chosen.isEmpty() ? stated.meaning : typedUnit(chosen, {dimension::time});
    const bool isInHours = lead == Unit::named("h");
    const bool isInMinutes = lead == Unit::named("min");
    if (!column.ambiguousClock.isEmpty() && !isInHours && !isInMinutes)
        throw finder.ambiguity(
            {QT_TRANSLATE_NOOP("Core",
                               "In column %1, “%2” might be minutes and seconds (min), or hours and minutes (h)."),
             {column.label, column.ambiguousClock}});
    if (stated.text.contains(u':') && !stated.isClock)
        throw Refusal({QT_TRANSLATE_NOOP("Core", "The unit of column %1, “%2”, is not understood."),
                       {column.label, stated.text}});
    if (column.mayHaveHundredths && !stated.isClock)
        scale.assumption = {QT_TRANSLATE_NOOP("Core", "Column %1 was read as hours, minutes and seconds. If it ends in "
                                                      "hundredths, add (mm:ss:cc) to its heading."),
                            {column.label}};
    if (!column.ambiguousClock.isEmpty())
        setUnit(scale, isInHours ? NamedUnit{"h", {60}} : NamedUnit{"min", {1}});
}

/// Unix timestamps count from 1970, so their size shows their unit.
std::optional<NamedUnit> unitOfTimestamps(const Column& column)
{
    for (const char* symbol : {"ms", "µs", "ns"}) {
        const Unit unit = Unit::named(symbol).value();
        if (Range{1e9, 4e9}.contains(column.trend.range.min * unit.size)
            && Range{1e9, 4e9}.contains(column.trend.range.max * unit.size))
            return NamedUnit{symbol, unit};
    }
    return std::nullopt;
}

/// Loggers and light gates write milliseconds as large whole numbers.
bool looksLikeMilliseconds(const Column& column)
{
    const StepStatistics& times = column.trend;
    const bool areWhole =
        !column.marks.pointIsDecimal && !column.marks.commaIsDecimal && column.ambiguousNumber.isEmpty();
    return areWhole && Range{200, 1e9}.contains(times.range.max)
        && times.range.size() >= 8 * static_cast<double>(std::max(times.rises, times.falls));
}

} // namespace

Unit typedUnit(const QString& text, std::initializer_list<Dimension> kinds)
{
    const std::optional<Unit> unit = parseScaledUnit(text);
    if (!unit || unit->size == 0 || std::ranges::count(kinds, unit->kind) == 0)
        throw WrongChoice({QT_TRANSLATE_NOOP("Core", "“%1” is not a unit of %2. Write one such as %3."),
                           {text, nameOf(*kinds.begin()),
                            *kinds.begin() == dimension::time ? "s, ms, min, 1/30 s" : "m, cm, mm, 0.57 cm"}});
    return *unit;
}

Scale timeScale(const Table& table, const Column& column, const Choices& choices)
{
    Scale scale = plainScale(table, column, choices);
    const UnitFinder finder(table, column, dimension::time, Axis::X);
    if (column.isClock)
        setClockUnit(scale, finder, choices.timeUnit);
    else if (!choices.timeUnit.isEmpty())
        setUnit(scale, {choices.timeUnit, typedUnit(choices.timeUnit, {dimension::time})});
    else if (looksLikeMilliseconds(column) && !finder.stated())
        throw finder.ambiguity(
            {QT_TRANSLATE_NOOP("Core",
                               "Column %1 has no unit, and its large whole numbers might be seconds or milliseconds."),
             {column.label}});
    else
        setStatedUnit(scale, finder, unitOfTimestamps(column).value_or(NamedUnit{"s"}));
    return scale;
}

Scale positionScale(const Table& table, const Column& column, const Choices& choices, Axis axis)
{
    Scale scale = plainScale(table, column, choices);
    const Choices::OfAxis& chosen = choices.of(axis);
    scale.isVelocity = column.heading().holds == ColumnKind::Velocity;
    if (chosen.unit.isEmpty()) {
        setStatedUnit(scale, {table, column, scale.isVelocity ? dimension::speed : dimension::length, axis},
                      {scale.isVelocity ? "m/s" : "m"});
    } else {
        // For a column of velocities, a unit of length means that length per second.
        const Unit unit = typedUnit(chosen.unit, {dimension::length, dimension::speed});
        scale.isVelocity |= unit.kind == dimension::speed;
        setUnit(scale, {chosen.unit, unit});
    }
    scale.origin = scale.isVelocity ? 0 : chosen.origin / scale.size;
    scale.size *= chosen.isFlipped ? -1 : 1;
    return scale;
}

} // namespace kinetape
