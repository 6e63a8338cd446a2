#include "ui/plot/series_chart.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>

namespace kinetape {

SeriesChart::SeriesChart() : m_chart(new QChart), m_timeAxis(new QValueAxis), m_valueAxis(new QValueAxis)
{
    m_scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene.addItem(m_chart);
    m_chart->legend()->hide();
    m_chart->setBackgroundVisible(false);
    m_chart->setMargins({});
    m_chart->layout()->setContentsMargins(0, 0, 0, 0);
    // The plot labels the axes, because QValueAxis knows neither a true minus sign nor ticks that stay put.
    for (QValueAxis* axis : {m_timeAxis, m_valueAxis}) {
        axis->setTickCount(2);
        axis->hide();
    }
    m_chart->addAxis(m_timeAxis, Qt::AlignBottom);
    m_chart->addAxis(m_valueAxis, Qt::AlignLeft);
}

QLineSeries& SeriesChart::series(std::size_t index)
{
    if (index == m_series.size()) {
        auto* added = m_series.emplace_back(new QLineSeries);
        m_chart->addSeries(added);
        added->attachAxis(m_timeAxis);
        added->attachAxis(m_valueAxis);
    }
    return *m_series.at(index);
}

void SeriesChart::draw(QPainter& painter, const Plot& plot, std::span<const Curve> curves, Range times)
{
    // The chart is a little larger than the axes, so that a curve along their edge keeps its full width.
    const QRectF frame = plot.area.adjusted(-3, -3, 3, 3);
    for (QLineSeries* stale : m_series)
        stale->replace(QList<QPointF>());
    m_chart->setGeometry(frame);
    m_chart->layout()->activate();
    m_timeAxis->setRange(plot.timeAt(frame.left()), plot.timeAt(frame.right()));
    m_valueAxis->setRange(plot.valueAt(frame.bottom()), plot.valueAt(frame.top()));

    for (std::size_t index = 0; index < curves.size(); ++index) {
        const Curve& curve = curves[index];
        QList<QPointF> points;
        double ink = 0; // pixels up and down
        for (const Vec2 point : plot.sample(curve, times)) {
            ink += points.isEmpty() ? 0 : std::abs(plot.yOf(point.y) - plot.yOf(points.back().y()));
            points += QPointF(point.x, point.y);
        }
        // A dense curve is both clearer and many times quicker to draw when it is thin.
        QPen pen = curve.pen;
        if (ink > 10 * plot.area.width())
            pen.setWidth(1);
        // A scene sets the painter's opacity for each item itself, so the pen has to carry it.
        QColor colour = pen.color();
        colour.setAlphaF(static_cast<float>(painter.opacity()));
        pen.setColor(colour);
        const SharedMeasurement& measured = curve.run->measurement;
        const bool showsPoints =
            measured && curve.quantity.measure == (measured->isOfVelocity() ? Measure::Velocity : Measure::Position)
            && static_cast<double>(points.size()) < plot.area.width() / 2;
        if (showsPoints)
            pen.setWidth(1);
        series(index).setPen(pen);
        series(index).setMarkerSize(plot.px(2.4));
        series(index).setPointsVisible(showsPoints);
        series(index).replace(points);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    m_scene.render(&painter, frame, frame);
}

} // namespace kinetape
