// The tape cut at each counted dot, with the pieces standing side by side: their tops draw the velocity graph.
#pragma once

#include "ui/instruments/bench/bench.h"
#include "ui/plot/chart.h"
#include "ui/widgets/accessible_view.h"

#include <QWidget>

namespace kinetape {

class StripChart : public QWidget, public AccessibleView {
    Q_OBJECT

public:
    explicit StripChart(Bench& bench);

    /// The rectangle of a gap's strip. Gaps are counted from 1.
    QRectF stripOf(std::size_t gap) const;

    QAccessible::Role role() const override { return QAccessible::Chart; }
    QString description() const override { return tr("Each strip is as long as one gap in the table."); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void arrange();
    double lengthOf(std::size_t gap) const;
    ChartSeries strips() const;
    void addVelocities(ChartSeries& series) const;

    Bench& m_bench;
    Chart m_chart;
    Axes m_axes; // seconds along, and length up in the bench's unit
};

} // namespace kinetape
