#include "core/tables/notation.h"

#include "core/text/message.h"

#include <cmath>

namespace kinetape {
namespace {

void refuseUnlessAgreed(std::size_t column, const TableUnit* one, const TableUnit* other)
{
    if (one && other && one != other)
        throw Refusal({QT_TRANSLATE_NOOP("Core", "Column %1 is in both %2 and %3. Write all of it in one unit."),
                       {QString::number(column + 1), one->symbol, other->symbol}});
}

[[noreturn]] void refuseAsDoubtful(const std::string& number)
{
    throw Refusal({QT_TRANSLATE_NOOP("Core", "Going by its other numbers, “%1” might be a decimal or thousands. "
                                             "Export it without thousands separators."),
                   {QString::fromStdString(number)}});
}

} // namespace

void Notation::note(std::size_t column, const Cell& cell)
{
    m_columns.resize(std::max(m_columns.size(), column + 1));
    ColumnHabits& habits = m_columns[column];
    refuseUnlessAgreed(column, habits.unit, cell.unit);
    habits.unit = cell.unit ? cell.unit : habits.unit;
    if (cell.mark == 0) {
        habits.hasHundreds |= std::abs(cell.value) >= 100 && std::abs(cell.value) < 1000;
        return;
    }
    const auto [entry, isNew] = m_marks.try_emplace(cell.mark, cell.text);
    if (!cell.mayBeGrouped) {
        entry->second.clear();
        habits.hasSureDecimals = true;
    } else if (habits.mayBeThousands.empty() && std::abs(cell.value) < 10) {
        habits.mayBeThousands = cell.text;
    }
}

void Notation::refuseDoubtfulMarks() const
{
    for (const auto& [mark, example] : m_marks) {
        if (m_marks.size() > 1 && !example.empty())
            refuseAsDoubtful(example);
    }
    for (const ColumnHabits& habits : m_columns) { // as in 600, 800, 1,000
        if (habits.hasHundreds && !habits.hasSureDecimals && !habits.mayBeThousands.empty())
            refuseAsDoubtful(habits.mayBeThousands);
    }
}

void Notation::completeHeading(std::size_t column, Heading& heading) const
{
    const TableUnit* unit = m_columns.at(column).unit;
    refuseUnlessAgreed(column, heading.unit, unit);
    if (unit && !heading.unit)
        heading = Heading::read(heading.name, unit->symbol);
}

} // namespace kinetape
