// What quantities are called, and how their values are written.
#pragma once

#include "core/runs/quantity.h"
#include "core/text/numbers.h"
#include "core/text/symbol.h"

namespace kinetape {

/// What stands in place of a value that may not be shown.
inline constexpr auto hiddenMark = "?";

QString nameOf(Quantity quantity);
/// Only a run with several axes or bodies has subscripts.
Symbol symbolOf(Quantity quantity, const Run& run);

/// All that it takes to write one quantity of one run.
struct QuantityFormat {
    QuantityFormat(Quantity written, const Run& run);

    QString number(std::optional<double> value) const { return value ? formatNumber(*value, digits) : hiddenMark; }
    QString amount(std::optional<double> value) const { return withUnit(number(value), quantity.unit()); }

    Quantity quantity;
    QString name; // with that of its body, if there are several
    Symbol symbol;
    Digits digits; // which suit the whole run, so that they do not change as it plays
    /// As wide as its two extremes are when written, but with every digit an 8.
    QStringList widestNumbers;
};

} // namespace kinetape
