// Keeps the axes of a QChart in step with an Axes. Their labels are slow to lay out, so only what changes is touched.
#pragma once

#include "ui/plot/axes.h"

class QAbstractSeries;
class QCategoryAxis;
class QChart;

namespace kinetape {

class ChartAxes {
public:
    explicit ChartAxes(QChart& chart);

    void set(const Axes& axes);
    const Axes& current() const { return m_axes; }
    void attach(QAbstractSeries& series) const;
    /// Whether the grid and labels are in the next picture. Hiding an axis would have it laid out again.
    void setPainted(bool painted);

private:
    QCategoryAxis* addAxis(Qt::Alignment side);

    QChart& m_chart;
    QCategoryAxis* m_times;
    QCategoryAxis* m_values;
    QCategoryAxis* m_velocities = nullptr;
    Axes m_axes;
};

} // namespace kinetape
