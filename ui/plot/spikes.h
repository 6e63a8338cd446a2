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
};

/// The spikes of the plot's acceleration curves, as many as can be told apart at its width.
std::vector<Spike> spikesOf(const Plot& plot);
/// Spikes are solid before the `faint` times, faint during them, and not drawn after them.
void drawSpikes(QPainter& painter, const Plot& plot, const std::vector<Spike>& spikes, const QRect& exposed,
                Range faint);

} // namespace kinetape
