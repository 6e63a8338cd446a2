#include "ui/instruments/bench/bench_table.h"

#include "ui/look/pixels.h"
#include "ui/widgets/refresh.h"

#include <QHeaderView>

namespace kinetape {

BenchTable::BenchTable(Bench& bench) : m_bench(bench)
{
    const Pixels px(font());
    setModel(&m_cells);
    setSelectionMode(SingleSelection);
    setMouseTracking(true);
    setMinimumWidth(px.whole(384));
    horizontalHeader()->setMinimumHeight(px.whole(56));

    connect(&bench, &Bench::changed, this, &BenchTable::fill);
    connect(this, &QTableView::entered, this,
            [&bench](const QModelIndex& index) { bench.highlight(static_cast<std::size_t>(index.row())); });
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this, [&bench](const QModelIndex& index) {
        bench.highlight(static_cast<std::size_t>(std::max(0, index.row())));
    });
    connect(&bench, &Bench::highlightChanged, this, [this] {
        const auto row = static_cast<int>(m_bench.highlightedGap());
        const QModelIndex index = row > 0 ? m_cells.index(row, 0) : QModelIndex();
        selectionModel()->select(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    });
    onLanguageOrStyleChange(this, [this] { fill(); });
}

void BenchTable::fill()
{
    const TapeAnalysis& tape = m_bench.analysis();
    const LengthUnit& unit = m_bench.unit();
    setAccessibleName(tr("Measurements"));
    m_cells.setHorizontalHeaderLabels(
        {tr("dot"), tr("t\n(s)"), tr("position\n(%1)").arg(unit.symbol), tr("gap\n(%1)").arg(unit.symbol),
         tr("average\nvelocity\n(%1)").arg(unit.perSecond), tr("velocity\nat dot\n(%1)").arg(unit.perSecond)});
    for (const auto& [column, width] : {std::pair(0, 42), std::pair(1, 52)}) {
        horizontalHeader()->setSectionResizeMode(column, QHeaderView::Fixed);
        setColumnWidth(column, Pixels(font()).whole(width));
    }
    m_cells.setRowCount(static_cast<int>(tape.positions.size()));

    const auto answer = [this](std::optional<double> value, QString (Bench::*format)(double) const) -> QString {
        return !value ? QString() : m_bench.isRevealed() ? (m_bench.*format)(*value) : "?";
    };
    const Digits timeDigits{std::min(4, Digits::all(tape.interval).decimals)};
    for (std::size_t dot = 0; dot < tape.positions.size(); ++dot) {
        int column = 0;
        for (const QString& text :
             {QString::number(dot), formatNumber(tape.timeAt(dot), timeDigits), m_bench.length(tape.positions[dot]),
              answer(tape.gap(dot), &Bench::length), answer(tape.averageVelocity(dot), &Bench::velocity),
              answer(tape.velocityAt(dot), &Bench::velocity)}) {
            auto* item = new QStandardItem(text);
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            m_cells.setItem(static_cast<int>(dot), column++, item);
        }
    }
}

} // namespace kinetape
