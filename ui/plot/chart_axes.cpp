#include "ui/plot/chart_axes.h"

#include <QCategoryAxis>
#include <QChart>
#include <QGraphicsItem>
#include <QGraphicsLayout>
#include <QSignalBlocker>

#include <algorithm>
#include <cmath>

namespace kinetape {
namespace {

void setTicks(QCategoryAxis& axis, Range range, const std::vector<Axes::Tick>& ticks)
{
    QStringList labels; // Qt Charts reads labels as HTML, and needs them all to differ
    for (const Axes::Tick& tick : ticks)
        labels += tick.label.isEmpty() ? QStringLiteral("<!--%1-->").arg(labels.size()) : tick.label.toHtmlEscaped();
    const bool moves = range != Range{axis.min(), axis.max()};
    if (!moves && labels == axis.categoriesLabels())
        return;

    // If the range changes, signals are blocked: it lays out only this axis, but new labels lay out the whole chart.
    QSignalBlocker blocker(moves ? &axis : nullptr);
    for (const QString& label : axis.categoriesLabels())
        axis.remove(label);
    axis.setStartValue(range.min - range.size());
    for (qsizetype index = 0; const Axes::Tick& tick : ticks)
        axis.append(labels[index++], tick.value);
    blocker.unblock();
    axis.setRange(range.min, range.max);
}

void setLabelStyle(QCategoryAxis& axis, const QFont& font, const QColor& colour)
{
    axis.setLabelsFont(font);
    axis.setLabelsBrush(colour);
}

/// Takes the grid out of the margin, puts it on whole pixels, and marks the line of zero.
void tidyGridLine(QGraphicsLineItem& item, const Axes& axes)
{
    const double width = axes.px.hairline();
    const auto sharp = [width](double place) { return std::floor(place - (width - 1) / 2 + 1e-6) + width / 2; };
    const QRectF& area = axes.area;
    const QLineF line = item.line();
    const bool isLevel = line.dy() == 0;
    const QPointF middle(sharp(line.center().x()), sharp(line.center().y()));
    item.setVisible(area.adjusted(-width, -width, width, width).contains(line.center()));
    item.setLine(isLevel ? QLineF(area.left(), middle.y(), area.right(), middle.y())
                         : QLineF(middle.x(), area.top(), middle.x(), area.bottom()));
    const bool isZero = isLevel && middle.y() == sharp(axes.yOf(0));
    item.setPen(QPen(isZero ? axes.theme->rule : axes.theme->grid, width, Qt::SolidLine, Qt::FlatCap));
}

/// Qt Charts drops a label whose box touches another's, and lets others run out of the picture.
void tidyLabel(QGraphicsTextItem& label, const Axes& axes)
{
    label.show();
    const QSizeF room = axes.size - label.boundingRect().size();
    label.setPos(std::max(0.0, std::min(label.x(), std::floor(room.width()))),
                 std::min(label.y(), std::ceil(room.height())));
}

} // namespace

ChartAxes::ChartAxes(QChart& chart)
    : m_chart(chart), m_times(addAxis(Qt::AlignBottom)), m_values(addAxis(Qt::AlignLeft))
{
    chart.legend()->hide();
    chart.legend()->detachFromChart(); // or every new pen would lay out the chart
    chart.setBackgroundVisible(false);
    chart.setMargins({});
    chart.layout()->setContentsMargins(0, 0, 0, 0);
}

QCategoryAxis* ChartAxes::addAxis(Qt::Alignment side)
{
    auto* axis = new QCategoryAxis;
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setTruncateLabels(false);
    axis->setLineVisible(false);
    axis->setLinePen(QPen(Qt::transparent, 0)); // a wider line is outlined whenever it moves, even if it is hidden
    axis->setGridLineVisible(side != Qt::AlignRight);
    m_chart.addAxis(axis, side);
    return axis;
}

void ChartAxes::attach(QAbstractSeries& series) const
{
    series.attachAxis(m_times);
    series.attachAxis(m_values);
}

void ChartAxes::set(const Axes& axes)
{
    // Series are cut off at the plot area, so it has a margin in which a curve along an axis keeps its full width.
    const QRectF plotArea = axes.area + QMarginsF(4, 4, 4, 3) * axes.px(1);
    const Range values{axes.valueAt(plotArea.bottom()), axes.valueAt(plotArea.top())};
    if (plotArea != m_chart.plotArea()) {
        m_chart.setPlotArea(plotArea);
        m_chart.layout()->invalidate();
    }
    setLabelStyle(*m_times, axes.font, axes.theme->muted);
    setLabelStyle(*m_values, axes.font, axes.theme->muted);
    setTicks(*m_times, {axes.timeAt(plotArea.left()), axes.timeAt(plotArea.right())}, axes.timeTicks());
    setTicks(*m_values, values, axes.valueTicks());
    if (axes.interval && !m_velocities)
        m_velocities = addAxis(Qt::AlignRight);
    if (m_velocities) {
        setLabelStyle(*m_velocities, axes.font, axes.theme->velocityText);
        setTicks(*m_velocities, values, axes.velocityTicks());
    }
    if (axes.size != m_axes.size)
        m_chart.resize(axes.size);
    m_chart.layout()->activate();
    m_axes = axes;
}

void ChartAxes::setPainted(bool painted)
{
    // The grid and the labels of each axis are groups of items, and the series are not.
    for (QGraphicsItem* group : m_chart.childItems()) {
        if (group->type() != QGraphicsItemGroup::Type || !group->isVisible())
            continue;
        group->setOpacity(painted ? 1 : 0);
        for (QGraphicsItem* item : painted ? group->childItems() : QList<QGraphicsItem*>()) {
            if (auto* line = qgraphicsitem_cast<QGraphicsLineItem*>(item))
                tidyGridLine(*line, m_axes);
            else if (auto* label = qgraphicsitem_cast<QGraphicsTextItem*>(item))
                tidyLabel(*label, m_axes);
        }
    }
}

} // namespace kinetape
