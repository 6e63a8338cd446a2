// An impact's acceleration is too brief and too large to plot, so it is an arrow that gives its Δv.
#pragma once

#include "ui/plot/plot.h"

namespace kinetape {

struct Spike {
    double time = 0;
    QLineF line;
    QPen pen;
    QString label;
    QRectF labelBox; // empty where there is no room
    QColor labelColour;

    QRectF covered(Pixels px) const;
    void draw(QPainter& painter) const;
    void drawChange(QPainter& painter, const Plot& plot) const;
};

/// Those of the plot's acceleration curves, as many as its width can tell apart.
std::vector<Spike> spikesOf(const Plot& plot);

} // namespace kinetape
