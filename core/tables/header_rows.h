// Finds the columns' headings among the rows of words above a table.
#pragma once

#include "core/tables/heading.h"

#include <QStringList>

#include <deque>
#include <vector>

namespace kinetape {

using HeaderRows = std::deque<QStringList>;

/// Takes the names from the row in which most are understood, and the units from there or from a row below.
std::vector<Heading> headingsIn(HeaderRows rows, std::size_t width);

} // namespace kinetape
