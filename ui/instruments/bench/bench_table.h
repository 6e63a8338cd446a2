// The counted dots: their positions, the gaps between them, and the velocities.
#pragma once

#include "ui/instruments/bench/bench.h"
#include "ui/widgets/plain_table.h"

#include <QStandardItemModel>

namespace kinetape {

class BenchTable : public PlainTable {
    Q_OBJECT

public:
    explicit BenchTable(Bench& bench);

private:
    void fill();

    Bench& m_bench;
    QStandardItemModel m_cells;
};

} // namespace kinetape
