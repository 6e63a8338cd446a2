// One chart's content and geometry, apart from any widget.
#pragma once

#include "core/analysis/quantity.h"
#include "core/analysis/round_numbers.h"
#include "ui/look/pixels.h"
#include "ui/look/theme.h"

#include <QPen>

namespace kinetape {

struct Curve {
    SharedRun run;
    Quantity quantity;
    QPen pen;
};

struct Plot {
    Plot() = default;
    /// The value axis holds the whole of every curve, so it stands still while the time pages along.
    Plot(std::vector<Curve> allCurves, RoundAxis timeAxis, QSizeF fullSize, const QFont& type, const Theme& colours);

    /// The part of a chart of this size that lies inside its axes.
    static QRectF areaWithin(QSizeF size, Pixels px);

    double xOf(double time) const { return area.left() + (time - times.range.min) / times.range.size() * area.width(); }
    double yOf(double value) const
    {
        return area.bottom() - (value - values.range.min) / values.range.size() * area.height();
    }
    double timeAt(double x) const { return times.range.min + (x - area.left()) / area.width() * times.range.size(); }
    double valueAt(double y) const
    {
        return values.range.min + (area.bottom() - y) / area.height() * values.range.size();
    }

    bool hasSameAxes(const Plot& other) const;
    void drawAxes(QPainter& painter) const;

    std::vector<Curve> curves;
    RoundAxis times;
    RoundAxis values;
    QSizeF size;
    QFont font;
    const Theme* theme = nullptr;
    Pixels px;
    QRectF area;
};

} // namespace kinetape
