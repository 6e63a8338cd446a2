// A table of numbers, as it was found in a file or on the clipboard.
#pragma once

#include "core/motion/checkpoint.h"
#include "core/tables/heading.h"

#include <QIODevice>

#include <vector>

namespace kinetape {

struct Column {
    Heading heading;
    QString label;              // its name, or its number if that name is missing, unreadable, numerical or shared
    std::vector<double> values; // NaN where there is none

    bool hasNumbers() const;
};

struct Table {
    std::vector<Column> columns;
    std::size_t rows = 0;
};

/// With `isList`, a line such as "1,5" is one number rather than two.
/// Throws a `Refusal` that names the cause and what to do.
Table readTable(QIODevice& source, bool isList = false, const Checkpoint& checkpoint = {});

} // namespace kinetape
