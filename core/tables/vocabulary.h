// The words and symbols that headings are made of, in all the supported languages.
#pragma once

#include "core/motion/geometry.h"

#include <QFlags>
#include <QStringList>

#include <optional>

namespace kinetape {

enum class ColumnKind : std::uint8_t {
    Unknown,
    Time,
    Position,
    Distance, // used only if there is no position
    Velocity,
    Counter,  // of frames, dots or readings
    RunLabel, // which says what run a row belongs to
    Other,
};

inline bool isLength(ColumnKind holds)
{
    return holds == ColumnKind::Position || holds == ColumnKind::Distance;
}

inline bool isMotionQuantity(ColumnKind holds)
{
    return holds == ColumnKind::Time || holds == ColumnKind::Velocity || isLength(holds);
}

enum class Qualifier : std::uint8_t {
    Mean = 1,
    Total = 2,    // counted from the start
    Step = 4,     // counted from the row before
    Derived = 8,  // an error, a square, a prediction or a size: in the right unit, but not the thing itself
    Trial = 16,   // one of several alike
    Summary = 32, // as the label of a row, it means that the row is worked out from the others
};
using Qualifiers = QFlags<Qualifier>;

struct Term {
    enum class Part : std::uint8_t {
        Name,      // "height"
        Symbol,    // "h"
        Thing,     // "frame" or "cart", which says what a column holds only when it stands alone
        Modifier,  // "mean", "vertical"
        UnitIntro, // the "in" of "x in cm"
    };

    Part part = Part::Modifier;
    ColumnKind holds = ColumnKind::Unknown;
    std::optional<Axis> axis;
    Qualifiers qualifiers;
};

/// Null for a word that is not known.
const Term* termFor(const QString& word);

/// Words, numbers and single signs, each as a part of `text`. "timeMs" and "位移平均" are two words each.
QList<QStringView> tokensOf(const QString& text);

} // namespace kinetape

Q_DECLARE_OPERATORS_FOR_FLAGS(kinetape::Qualifiers)
