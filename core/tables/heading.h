// What a column's heading says, by this grammar:
//
//     heading = words and symbols, with at most one unit among them
//     unit    = "(" [intro] scaled ")"  |  intro scaled  |  the bare name of a unit that suits the words
//     intro   = "/"  |  ","  |  ":"  |  "in"
//     scaled  = [factor] units, as in "cm", "m/s", "10 ms" or "1/50 s"
#pragma once

#include "core/tables/vocabulary.h"
#include "core/text/units.h"

namespace kinetape {

struct StatedUnit {
    QString text;                // empty if no unit is stated
    std::optional<Unit> meaning; // none if it is not understood
    bool isClock = false;        // such as "mm:ss"; `meaning` is then the unit of its first part
    bool isBare = false;         // no bracket or intro shows that it is a unit

    bool isStated() const { return !text.isEmpty(); }
    bool isOf(Dimension kind) const { return meaning && meaning->kind == kind; }
};

struct Heading {
    static Heading read(const QString& text);

    bool is(Qualifier qualifier) const { return qualifiers.testFlag(qualifier); }
    bool meansTheSameAs(const Heading& other) const;

    QString name;   // its words, without numbers or the unit
    QString symbol; // such as "x" or "vy"
    StatedUnit unit;
    ColumnKind holds = ColumnKind::Unknown;
    ColumnKind about = ColumnKind::Unknown; // a second quantity, as in "Time (velocity)"
    std::optional<Axis> axis;
    Qualifiers qualifiers;
    bool isNamed = false; // by a word or a symbol, and not only by its unit
};

/// What a column of this kind may be measured in.
std::optional<Dimension> dimensionOf(ColumnKind holds);

/// The units that a title or a note gives, as "Trolley on a ramp (distances in cm)" does. Each is in a heading that
/// says what it is for.
std::vector<Heading> unitsStatedIn(const QString& title);

} // namespace kinetape
