#include "ui/plot/chart.h"

#include "ui/plot/chart_axes.h"

#include <QAreaSeries>
#include <QChart>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QPainter>
#include <QScatterSeries>
#include <QStyleOptionGraphicsItem>

#include <cmath>
#include <type_traits>

namespace kinetape {
namespace {

void setPoints(QXYSeries& series, const std::vector<Vec2>& points, Vec2 offset = {})
{
    QList<QPointF> list;
    list.reserve(std::ssize(points));
    for (const Vec2 point : points)
        list.emplace_back(point.x + offset.x, point.y + offset.y);
    if (!list.isEmpty() || series.count() > 0)
        series.replace(list);
}

void assign(QAreaSeries& series, const ChartSeries::Area& area, const Axes& /*axes*/)
{
    const std::vector<Vec2>& top = area.points;
    if (!top.empty()) {
        series.setBrush(area.fill);
        series.setPen(area.edge);
    }
    setPoints(*series.upperSeries(), top);
    setPoints(*series.lowerSeries(), top.empty() ? top : std::vector<Vec2>{{top.front().x, 0}, {top.back().x, 0}});
}

void assign(QLineSeries& series, const ChartSeries::Line& line, const Axes& /*axes*/)
{
    if (!line.points.empty() && series.pen() != line.pen) {
        setPoints(series, {}); // avoids laying out the old points with the new pen
        series.setPen(line.pen);
    }
    setPoints(series, line.points);
}

void assign(QScatterSeries& series, const ChartSeries::Points& points, const Axes& axes)
{
    if (!points.points.empty()) {
        series.setMarkerSize(std::round(2 * points.radius));
        series.setBrush(points.fill);
        series.setPen(points.edge);
    }
    // Qt Charts puts a marker up and to the left by half the width of its edge.
    const double shift = points.edge.style() == Qt::NoPen ? 0 : points.edge.widthF() / 2;
    setPoints(series, points.points, {axes.timeAt(shift) - axes.timeAt(0), axes.valueAt(shift) - axes.valueAt(0)});
}

} // namespace

class Chart::Scene : public QGraphicsScene {
public:
    Scene()
    {
        setItemIndexMethod(NoIndex);
        addItem(chart);
    }

    void setSeries(const ChartSeries& series)
    {
        // Series are stacked in the order in which they were added, so those above a new one are made again.
        if (series.areas.size() > m_areas.size())
            m_lines.clear();
        if (series.areas.size() > m_areas.size() || series.lines.size() > m_lines.size())
            m_points.clear();
        fill(m_areas, series.areas);
        fill(m_lines, series.lines);
        fill(m_points, series.points);
    }

    void paint(QPainter& painter, bool antialiased)
    {
        chart->setOpacity(painter.opacity());
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing, antialiased);
        // Unlike render(), this sets no clip, which Qt would misplace after each label when a widget draws to a PDF.
        QGraphicsItem* root = chart;
        const QStyleOptionGraphicsItem option;
        drawItems(&painter, 1, &root, &option);
        painter.restore();
    }

    QChart* chart = new QChart;
    ChartAxes axes{*chart};

private:
    /// A series is slow to make, so those that are left over are only emptied.
    template <class Series, class Data>
    void fill(std::vector<std::unique_ptr<Series>>& pool, const std::vector<Data>& wanted)
    {
        while (pool.size() < wanted.size()) {
            Series* added = pool.emplace_back(std::make_unique<Series>()).get();
            if constexpr (std::is_same_v<Series, QAreaSeries>) {
                added->setUpperSeries(new QLineSeries(added));
                added->setLowerSeries(new QLineSeries(added));
            }
            chart->addSeries(added);
            axes.attach(*added);
        }
        const Data none;
        for (std::size_t index = 0; index < pool.size(); ++index)
            assign(*pool[index], index < wanted.size() ? wanted[index] : none, axes.current());
    }

    std::vector<std::unique_ptr<QAreaSeries>> m_areas;
    std::vector<std::unique_ptr<QLineSeries>> m_lines;
    std::vector<std::unique_ptr<QScatterSeries>> m_points;
};

Chart::Chart() = default;
Chart::~Chart() = default;

Chart::Scene& Chart::sceneFor(const Axes& axes)
{
    if (!m_scene)
        m_scene = std::make_unique<Scene>();
    if (axes != m_scene->axes.current())
        m_scene->setSeries({}); // or the old points would be laid out on the new axes
    m_scene->axes.set(axes);
    return *m_scene;
}

void Chart::draw(QPainter& painter, const Axes& axes, const ChartSeries& series)
{
    drawAxes(painter, axes);
    drawSeries(painter, axes, series);
}

void Chart::drawAxes(QPainter& painter, const Axes& axes)
{
    Scene& scene = sceneFor(axes);
    scene.setSeries({});
    scene.axes.setPainted(true);
    scene.paint(painter, false);
}

void Chart::drawSeries(QPainter& painter, const Axes& axes, const ChartSeries& series)
{
    Scene& scene = sceneFor(axes);
    scene.setSeries(series);
    scene.axes.setPainted(false);
    scene.paint(painter, true);
}

const QChart* Chart::item() const
{
    return m_scene ? m_scene->chart : nullptr;
}

} // namespace kinetape
