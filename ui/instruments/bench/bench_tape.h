// A strip of tape along a ruler. The wheel zooms, a drag slides it, and a click picks the first dot.
#pragma once

#include "ui/instruments/bench/bench.h"
#include "ui/look/pixels.h"
#include "ui/widgets/accessible_view.h"

#include <QWidget>

namespace kinetape {

class BenchTape : public QWidget, public AccessibleView {
    Q_OBJECT

public:
    explicit BenchTape(Bench& bench);

    /// Zooms and scrolls so that the counted dots fill the width.
    void fit();
    void zoom(double factor, double aboutX);
    QPointF centreOf(std::int64_t dot) const;
    double scale() const { return m_scale; }

    QAccessible::Role role() const override { return QAccessible::Graphic; }
    QString description() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void follow();
    void slide(double pixels);
    double xOf(double place) const { return m_zeroX + place * m_scale; }
    double placeAt(double x) const { return (x - m_zeroX) / m_scale; }
    QRectF paper() const;
    std::optional<std::int64_t> dotAt(QPointF point) const;
    void drawDots(QPainter& painter) const;
    void drawCounted(QPainter& painter) const;
    void drawOverview(QPainter& painter) const;

    Bench& m_bench;
    double m_scale = 1; // pixels per metre
    double m_zeroX = 0;
    bool m_movedByHand = false;
    std::optional<double> m_dragX;
    bool m_dragged = false;
};

} // namespace kinetape
