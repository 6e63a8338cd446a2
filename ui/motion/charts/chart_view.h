// One chart on screen. Axes and curves are painted once, and a frame repaints only what the cursor crossed.
#pragma once

#include "ui/plot/plot_picture.h"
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
    const Plot& plot() const { return m_picture.plot(); }
    double cursorX() const { return m_cursorX; }
    const Chart& chart() const { return m_picture.chart(); }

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
    void replot() { setCurves(plot().curves); }
    void moveCursor();
    PlotPicture::Tools tools() const;
    bool hasTangent() const;
    std::optional<double> markerOppositeTo(double x) const;

    Session& m_session;
    TimeWindow& m_window;
    Measure m_measure;
    std::optional<double> m_anchorMarker; // the time of one marker while the other is dragged
    PlotPicture m_picture;
    std::vector<Spike> m_spikes;
    double m_time = 0;
    double m_cursorX = 0;
    WheelNotches m_wheel;
};

} // namespace kinetape
