// The user's choices for reading a table, and the exceptions that ask for one.
#pragma once

#include "core/motion/geometry.h"
#include "core/text/message.h"
#include "core/text/numbers.h"

#include <optional>

namespace kinetape {

class Column;

enum class Layout : std::uint8_t { Columns, Rows };

/// Whatever is left empty is taken from the file. Sheets and columns are given by name or by number, from 1.
/// A sheet may be called "2", so its number can also be written "#2".
struct Choices {
    struct OfAxis {
        QString column;
        QString unit;
        double origin = 0; // of positions, in metres
        bool isFlipped = false;
        bool isLeftOut = false;

        bool operator==(const OfAxis&) const = default;
    };

    static constexpr auto allSheets = "all";

    const OfAxis& of(Axis axis) const { return axis == Axis::X ? axes[0] : axes[1]; }
    OfAxis& of(Axis axis) { return axis == Axis::X ? axes[0] : axes[1]; }

    QString sheet;
    std::optional<Layout> layout;
    std::optional<DecimalMark> decimalMark;
    QString time;
    QString timeUnit;
    std::optional<double> rate; // a timer's frequency, used in place of a column of times
    std::array<OfAxis, 2> axes;

    bool operator==(const Choices&) const = default;
};

/// One of the `Choices` names what the file does not have.
struct WrongChoice : Refusal {
    using Refusal::Refusal;
};

/// The file can be read in more ways than one, and one of the `Choices` would settle it.
struct AmbiguousTable : Refusal {
    enum class About : std::uint8_t { Sheet, Layout, DecimalMark, Time, Position, TimeUnit, Unit };

    AmbiguousTable(About subject, Message question, Axis ofAxis = Axis::X, const Column* ofColumn = nullptr)
        : Refusal(std::move(question)), about(subject), axis(ofAxis), column(ofColumn)
    {
    }

    About about;
    // These are set for a question about a unit. The column lives only as long as its table.
    Axis axis;
    const Column* column;
};

} // namespace kinetape
