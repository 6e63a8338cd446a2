// A journey's velocity graph, whose corners can be dragged.
#pragma once

#include "core/motion/legs.h"
#include "ui/plot/chart.h"
#include "ui/widgets/accessible_view.h"

#include <QWidget>

namespace kinetape {

class JourneyGraph : public QWidget, public AccessibleView {
    Q_OBJECT

public:
    JourneyGraph();

    void display(const Journey& journey);
    const Axes& axes() const { return m_axes; }

    QAccessible::Role role() const override { return QAccessible::Chart; }
    QString description() const override { return tr("The fields below give each stage."); }

signals:
    void dragStarted();
    void dragged(const kinetape::Journey& journey);
    void dragEnded();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void fitAxes();
    std::optional<std::size_t> cornerAt(QPointF point) const;

    Journey m_journey{0, {{1}}};
    Journey m_atPress;
    std::optional<std::size_t> m_held;
    Chart m_chart;
    Axes m_axes; // not rescaled during a drag
};

} // namespace kinetape
