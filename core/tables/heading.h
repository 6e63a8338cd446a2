// What a column's name and unit say that it holds.
#pragma once

#include "core/motion/geometry.h"

#include <QStringList>

#include <optional>
#include <string_view>

namespace kinetape {

enum class Holds : std::uint8_t { Unknown, Time, Position, Distance, Other };

struct TableUnit {
    const char* symbol;
    Holds holds;
    double size; // in seconds or metres; 0 for pixels, which have none

    static const TableUnit* named(const QString& text);
    static const TableUnit* withSymbol(std::string_view symbol);
    /// The SI unit comes first.
    static QStringList symbolsFor(Holds holds);
};

struct Heading {
    /// The unit may be anywhere in the name, or be given apart.
    static Heading read(const QString& name, const QString& unitText = {});

    QString name;
    Holds holds = Holds::Unknown;
    std::optional<Axis> axis;
    const TableUnit* unit = nullptr;
    bool hasUnreadableUnit = false; // as in a file that is not UTF-8
    double factor = 1;              // written with the unit, as in "10^-2 m" or "1/50 s"
};

} // namespace kinetape
