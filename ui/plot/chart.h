// Draws axes, lines, points and areas with Qt Charts. Keep one for as long as its widget, because it reuses its parts.
#pragma once

#include "ui/plot/axes.h"

#include <QPen>

#include <memory>
#include <vector>

class QChart;

namespace kinetape {

/// Every point is a time and a value. Areas lie under lines, and lines under points.
struct ChartSeries {
    /// Between the points and zero.
    struct Area {
        std::vector<Vec2> points;
        QBrush fill;
        QPen edge = Qt::NoPen;
    };
    struct Line {
        std::vector<Vec2> points;
        QPen pen;
    };
    struct Points {
        std::vector<Vec2> points;
        double radius = 1; // pixels
        QBrush fill;
        QPen edge = Qt::NoPen;
    };

    std::vector<Area> areas;
    std::vector<Line> lines;
    std::vector<Points> points;
};

class Chart {
public:
    Chart();
    ~Chart();
    Q_DISABLE_COPY_MOVE(Chart)

    void draw(QPainter& painter, const Axes& axes, const ChartSeries& series);
    /// The two halves of `draw`, for callers that cache them separately. The series take the painter's opacity.
    void drawAxes(QPainter& painter, const Axes& axes);
    void drawSeries(QPainter& painter, const Axes& axes, const ChartSeries& series);

    /// What was last drawn, or null before that.
    const QChart* item() const;

private:
    class Scene;
    Scene& sceneFor(const Axes& axes);

    std::unique_ptr<Scene> m_scene; // made when it is first drawn
};

} // namespace kinetape
