// Which columns a chosen unit is meant for, where they do not all state the same one.
#pragma once

#include "core/tables/column.h"

namespace kinetape {

/// A chosen unit applies to the columns with no known unit. If all have one, it replaces the first column's unit.
class ChosenUnitScope {
public:
    void add(const Column& column)
    {
        if (!m_hasColumns || !knownUnitOf(column))
            m_replaced = knownUnitOf(column);
        m_hasColumns = true;
    }

    bool covers(const Column& column) const { return knownUnitOf(column) == m_replaced; }

private:
    static std::optional<Unit> knownUnitOf(const Column& column)
    {
        const Heading& heading = column.heading();
        const std::optional<Unit>& unit = heading.unit.meaning;
        const bool isKnown = unit && unit->size > 0 && dimensionOf(heading.holds).value_or(unit->kind) == unit->kind;
        return isKnown ? unit : std::nullopt;
    }

    bool m_hasColumns = false;
    std::optional<Unit> m_replaced;
};

} // namespace kinetape
