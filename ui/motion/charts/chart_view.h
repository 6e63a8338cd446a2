// One chart on screen. Axes and curves are painted once, and a frame repaints only what the cursor crossed.
#pragma once

#include "ui/plot/series_chart.h"
#include "ui/plot/spikes.h"
#include "ui/state/session.h"
#include "ui/widgets/accessible_view.h"
#include "ui/widgets/wheel_notches.h"

#include <QWidget>

namespace kinetape {

class ChartView : public QWidget, public AccessibleView {
    Q_OBJECT

public:
    ChartView(Session& session, Measure measure);

    void setCurves(std::vector<Curve> curves);
    const Plot& plot() const { return m_plot; }
    double cursorX() const { return m_cursorX; }
    const QChart& chart() const { return m_series.chart(); }

    QAccessible::Role role() const override { return QAccessible::Chart; }
    QString description() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void replot() { setCurves(m_plot.curves); }
    void moveCursor();
    bool hasTangent() const;
    std::optional<double> markerOppositeTo(double x) const;
    QPixmap blankLayer(const QColor& fill) const;
    void paintLayers();
    void drawMainCurves(QPainter& painter, Range times);
    void drawForExport(QPainter& painter);
    void drawFromLayers(QPainter& painter, const QRect& exposed);
    void drawSpikes(QPainter& painter, const QRect& exposed) const;
    void drawCursor(QPainter& painter) const;

    Session& m_session;
    TimeWindow& m_window;
    Measure m_measure;
    std::optional<double> m_stillMarker; // while the other one is dragged
    Plot m_plot;
    std::vector<Spike> m_spikes;
    SeriesChart m_series;
    QPixmap m_axesLayer;   // null while out of date
    QPixmap m_othersLayer; // the kept runs, which a slider leaves as they are
    QPixmap m_curvesLayer;
    double m_time = 0;
    double m_cursorX = 0;
    WheelNotches m_wheel;
};

} // namespace kinetape
