#include "ui/plot/plot_picture.h"

#include "ui/plot/plot_series.h"

#include <QPainter>

#include <algorithm>

namespace kinetape {

void PlotPicture::setPlot(Plot plot)
{
    if (plot != m_plot)
        m_axesLayer = {};
    if (plot != m_plot || !std::ranges::equal(plot.others(), m_plot.others()))
        m_othersLayer = {};
    m_curvesLayer = {};
    m_plot = std::move(plot);
}

void PlotPicture::drawOthers(QPainter& painter, Range times)
{
    ChartSeries series;
    addCurves(series, m_plot, m_plot.others(), times);
    m_chart.drawSeries(painter, m_plot, series);
}

void PlotPicture::drawMains(QPainter& painter, Range times, const Tools& tools)
{
    ChartSeries series;
    if (tools.area)
        addAreas(series, m_plot, {std::max(tools.area->min, times.min), std::min(tools.area->max, times.max)});
    addCurves(series, m_plot, m_plot.mains(), times);
    if (tools.chord && times.contains(tools.chord->max))
        addChords(series, m_plot, *tools.chord);
    m_chart.drawSeries(painter, m_plot, series);
}

void PlotPicture::drawFits(QPainter& painter, const Fits& fits)
{
    ChartSeries series;
    addFits(series, m_plot, fits);
    m_chart.drawSeries(painter, m_plot, series);
}

void PlotPicture::draw(QPainter& painter, Range faint, const Tools& tools)
{
    const auto drawPart = [&](Range times, double opacity) {
        painter.setOpacity(opacity);
        drawOthers(painter, times);
        drawMains(painter, times, tools);
    };
    painter.fillRect(QRectF(QPointF(), m_plot.size), m_plot.theme->card);
    m_chart.drawAxes(painter, m_plot);
    if (faint.min < faint.max)
        drawPart(faint, futureOpacity);
    drawPart({0, faint.min}, 1);
}

void PlotPicture::paintLayers(double pixelRatio, const Tools& tools)
{
    const auto isStale = [&](const QPixmap& layer) { return layer.isNull() || layer.devicePixelRatio() != pixelRatio; };
    const auto blankLayer = [&](const QColor& fill) {
        QPixmap layer(m_plot.size.toSize() * pixelRatio + QSize(1, 1));
        layer.setDevicePixelRatio(pixelRatio);
        layer.fill(fill);
        return layer;
    };
    if (isStale(m_axesLayer)) {
        m_axesLayer = blankLayer(m_plot.theme->card);
        QPainter painter(&m_axesLayer);
        m_chart.drawAxes(painter, m_plot);
    }
    if (isStale(m_othersLayer) && !m_plot.others().empty()) {
        m_othersLayer = blankLayer(Qt::transparent);
        QPainter painter(&m_othersLayer);
        drawOthers(painter, unbounded);
    }
    if (isStale(m_curvesLayer)) {
        m_curvesLayer = m_plot.others().empty() ? blankLayer(Qt::transparent) : m_othersLayer;
        QPainter painter(&m_curvesLayer);
        drawMains(painter, unbounded, tools);
    }
}

void PlotPicture::drawCached(QPainter& painter, const QRect& exposed, Range faint, const Tools& tools)
{
    paintLayers(painter.device()->devicePixelRatioF(), tools);
    painter.drawPixmap(0, 0, m_axesLayer);

    const auto columnOf = [this](double time) { return qRound(Range{0, m_plot.size.width()}.clamp(m_plot.xOf(time))); };
    const auto drawPart = [&](int left, int right, double opacity) {
        painter.setClipRect(QRect(left, exposed.top(), std::max(0, right - left), exposed.height()) & exposed);
        painter.setOpacity(opacity);
        painter.drawPixmap(0, 0, m_curvesLayer);
    };
    drawPart(columnOf(faint.min), columnOf(faint.max), futureOpacity);
    drawPart(0, columnOf(faint.min), 1);
    painter.setClipping(false);
}

} // namespace kinetape
