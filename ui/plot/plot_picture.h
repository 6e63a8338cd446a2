// A plot as its chart draws it: in full up to the playhead, and faintly beyond.
#pragma once

#include "core/analysis/matching_model.h"
#include "ui/plot/chart.h"
#include "ui/plot/plot.h"

#include <QPixmap>

#include <optional>

namespace kinetape {

class PlotPicture {
public:
    /// The times between which the tools measure, for those that are on.
    struct Tools {
        std::optional<Range> area;
        std::optional<Range> chord;
    };

    const Plot& plot() const { return m_plot; }
    const Chart& chart() const { return m_chart; }
    void setPlot(Plot plot);
    /// Discards the cached picture of the axes, as when the language changes the format of their numbers.
    void invalidateAxes() { m_axesLayer = {}; }

    /// Curves are solid before the `faint` times, faint during them, and not drawn after them.
    void draw(QPainter& painter, Range faint, const Tools& tools);
    /// Like `draw`, but from cached pixmaps, which last until the plot is set again.
    void drawCached(QPainter& painter, const QRect& exposed, Range faint, const Tools& tools);
    void drawFits(QPainter& painter, const Fits& fits);

private:
    void drawOthers(QPainter& painter, Range times);
    void drawMains(QPainter& painter, Range times, const Tools& tools);
    void paintLayers(double pixelRatio, const Tools& tools);

    Plot m_plot;
    Chart m_chart;
    QPixmap m_axesLayer;   // null while out of date
    QPixmap m_othersLayer; // the kept runs, which a slider leaves as they are
    QPixmap m_curvesLayer;
};

} // namespace kinetape
