#include "ui/measured/residual_chart.h"

#include <QPainter>

namespace kinetape {

ResidualChart::ResidualChart(const Document& document) : m_document(document)
{
    setFixedHeight(Pixels(font()).whole(130));
}

void ResidualChart::paintEvent(QPaintEvent* /*event*/)
{
    const std::map<Axis, std::vector<Vec2>> all = m_document.disclosure().residuals();
    if (all.empty())
        return;
    Axes axes(size(), font(), Theme::of(palette()));
    ChartSeries series;
    Box reach;
    for (const auto& [axis, points] : all) {
        const QColor colour = axes.theme->lineOf(axis);
        ChartSeries::Points residuals{{}, axes.px(2), axis == Axis::Y ? QBrush(colour) : Qt::NoBrush, colour};
        for (const Vec2 point : points) {
            residuals.points.push_back({point.x, 1000 * point.y});
            reach.include(residuals.points.back());
        }
        series.points.push_back(std::move(residuals));
    }
    axes.area.setTop(axes.px(24));
    axes.times = {reach.x, roundUp125(reach.x.size() / axes.timeIntervals())};
    const double largest = std::max(reach.y.magnitude(), 1e-3);
    axes.values = roundAxis({-largest, largest}, 3);
    QPainter painter(this);
    m_chart.draw(painter, axes, series);
    axes.drawCaption(painter, accessibleName(), {0, 0}, Qt::AlignLeft | Qt::AlignTop);
}

} // namespace kinetape
