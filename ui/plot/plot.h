// One chart's curves on its axes, apart from any widget.
#pragma once

#include "core/runs/quantity.h"
#include "ui/plot/axes.h"

#include <QPen>

namespace kinetape {

/// The opacity of the part of a curve that has not been played yet.
inline constexpr double futureOpacity = 0.33;

struct Curve {
    SharedRun run;
    Quantity quantity;
    QPen pen;
    bool isMain = true; // of the run that the sliders set, which the tools measure
    QString label;      // written at its end

    Vec2 at(double time) const { return {time, valueAt(quantity, *run, time)}; }
    bool operator==(const Curve&) const = default;
};

struct Plot : Axes {
    Plot() = default;
    /// The value axis holds the whole of every curve, so it stays fixed as the time axis moves on.
    Plot(const Axes& frame, std::vector<Curve> allCurves);

    /// The part of a curve between two times that is on the plot, as (time, value).
    std::vector<Vec2> sample(const Curve& curve, Range between = unbounded) const;
    QPointF pointOn(const Curve& curve, double time) const { return pointOf(curve.at(time)); }
    /// The curves are in the order of drawing, with the main run's last.
    std::span<const Curve> others() const { return {curves.begin(), std::ranges::find(curves, true, &Curve::isMain)}; }
    std::span<const Curve> mains() const { return std::span(curves).subspan(others().size()); }
    /// The main curves of x and y, which are those that have tangents, chords and areas.
    std::vector<Curve> components() const;
    /// Draws the labels of the curves that have ended by a time.
    void drawCurveLabels(QPainter& painter, double time, const QRectF& exposed) const;
    QRegion labelsEnding(Range between) const;

    std::vector<Curve> curves;

private:
    struct Label {
        double time = 0;
        QString text;
        QRectF box;
        QColor colour;
    };

    void placeLabels();
    QFont labelFont() const { return scaled(font, 11.0 / 12, QFont::DemiBold); }

    std::vector<Label> m_labels;
};

} // namespace kinetape
