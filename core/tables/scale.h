// How a column's numbers become seconds, metres or metres a second.
#pragma once

#include "core/tables/choices.h"
#include "core/tables/table.h"

namespace kinetape {

struct Scale {
    double of(Entry entry) const
    {
        return (entry.value * (entry.kind == Entry::Kind::AmbiguousNumber ? ambiguousFactor : 1) - origin) * size;
    }

    const Column* column = nullptr;
    double size = 1;
    double origin = 0;          // in the column's own numbers
    double ambiguousFactor = 1; // 1000 if 1,234 is a whole number
    bool isVelocity = false;
    QString unit;
    std::optional<Message> assumption; // set if the column does not state its unit
};

/// Each throws a `AmbiguousTable` rather than guess at a unit that is stated but not understood, or at what 1,234
/// means.
Scale timeScale(const Table& table, const Column& column, const Choices& choices);
Scale positionScale(const Table& table, const Column& column, const Choices& choices, Axis axis);

/// Reads a unit that was typed, such as "cm" or "1/30 s". Throws a `WrongChoice` unless it is of one of the `kinds`.
Unit typedUnit(const QString& text, std::initializer_list<Dimension> kinds);

} // namespace kinetape
