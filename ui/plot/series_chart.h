// Draws a plot's curves with Qt Charts. The series are set once for each run, never frame by frame.
#pragma once

#include "ui/plot/plot.h"

#include <QGraphicsScene>

class QChart;
class QLineSeries;
class QValueAxis;

namespace kinetape {

class SeriesChart {
public:
    SeriesChart();

    void draw(QPainter& painter, const Plot& plot, std::span<const Curve> curves, Range times);
    const QChart& chart() const { return *m_chart; }

private:
    QLineSeries& series(std::size_t index);

    QGraphicsScene m_scene;
    QChart* m_chart;
    QValueAxis* m_timeAxis;
    QValueAxis* m_valueAxis;
    std::vector<QLineSeries*> m_series;
};

} // namespace kinetape
