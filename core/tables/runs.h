// The runs of a track. Their points are read from the table on demand.
#pragma once

#include "core/motion/checkpoint.h"
#include "core/runs/measurement.h"
#include "core/tables/row_report.h"
#include "core/tables/track.h"

namespace kinetape {

struct TablePoint {
    std::size_t row = 0;
    Sample sample; // with velocities in place of positions, if those are what the track has
    bool startsRun = false;
};

/// Goes through a track's points. A run begins under a new heading or label, and wherever the time starts again.
class PointReader {
public:
    /// Rows that give no point are noted in `account`, if there is one.
    PointReader(const Track& track, RowReport* account);

    /// None after the last.
    std::optional<TablePoint> next();
    void stopReporting() { m_account = nullptr; }

private:
    std::optional<TablePoint> readAhead();
    bool skipsRow(std::size_t row);
    double advance(const Sample& from, const Sample& to) const;
    bool goesBack(const Sample& from, const Sample& to) const;
    bool continuesRun(const Sample& sample) const;
    bool isOutOfOrder(const Sample& sample);
    void note(std::size_t row, RowStatus status) const;

    const Track* m_track;
    RowReport* m_account;
    std::array<std::optional<PackedNumbers::Cursor>, 4> m_cursors; // of the time, the two coordinates and the labels
    std::size_t m_row;
    double m_ticks = 0;
    double m_label = 0;
    bool m_startsRun = true;
    std::optional<TablePoint> m_ahead;
    std::optional<Sample> m_last;
    std::optional<Sample> m_beforeLast;
    std::optional<Sample> m_suspect; // the sample just skipped for being later than the next
};

struct TableRun {
    /// In the order of the rows, which need not be that of the times.
    void forEachPoint(const auto& visit) const
    {
        PointReader reader = rest;
        visit(first);
        for (std::size_t index = 1; index < size; ++index)
            visit(*reader.next());
    }

    /// An acceleration can be found only from points at three or more different times.
    bool hasThreeTimes() const;
    /// In time order, with velocities integrated.
    Measurement measurement(const Track& track) const;

    TablePoint first;
    PointReader rest;
    std::size_t size = 1;
    bool isInTimeOrder = true;
    bool isLast = false;
};

/// `use` returns whether to go on.
void forEachRun(const Track& track, RowReport* account, const std::function<bool(const TableRun&)>& use,
                const Checkpoint& checkpoint = {});

} // namespace kinetape
