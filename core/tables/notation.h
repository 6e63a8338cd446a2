// Watches how a table's numbers are written, and refuses what could be read in two ways.
#pragma once

#include "core/tables/cells.h"

#include <map>
#include <vector>

namespace kinetape {

class Notation {
public:
    void note(std::size_t column, const Cell& cell);
    bool hasMarks() const { return !m_marks.empty(); }
    void refuseDoubtfulMarks() const;
    /// Gives the heading the unit that the column's own cells carry, if they do.
    void completeHeading(std::size_t column, Heading& heading) const;

private:
    struct ColumnHabits {
        const TableUnit* unit = nullptr;
        bool hasSureDecimals = false;
        bool hasHundreds = false; // whole numbers of three digits
        std::string mayBeThousands;
    };

    std::map<char, std::string> m_marks; // for each, an example if it could always be grouping thousands
    std::vector<ColumnHabits> m_columns;
};

} // namespace kinetape
