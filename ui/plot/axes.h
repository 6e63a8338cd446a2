// A pair of axes, time along and a value up: where things go, and what the ticks say.
#pragma once

#include "core/analysis/round_numbers.h"
#include "ui/look/pixels.h"
#include "ui/look/theme.h"

#include <optional>
#include <vector>

class QPainter;

namespace kinetape {

struct Axes {
    struct Tick {
        double value = 0;
        QString label; // empty where there is no room
    };

    Axes() = default;
    Axes(QSizeF fullSize, const QFont& baseFont, const Theme& colours);

    /// How many intervals between ticks there is room for.
    double timeIntervals() const { return std::max(2.0, area.width() / px(46)); }
    double valueIntervals() const { return std::clamp(area.height() / px(26), 2.0, 5.5); }

    double xOf(double time) const { return area.left() + (time - times.range.min) / times.range.size() * area.width(); }
    double yOf(double value) const
    {
        return area.bottom() - (value - values.range.min) / values.range.size() * area.height();
    }
    QPointF pointOf(Vec2 timeAndValue) const { return {xOf(timeAndValue.x), yOf(timeAndValue.y)}; }
    double timeAt(double x) const { return times.range.min + (x - area.left()) / area.width() * times.range.size(); }
    double valueAt(double y) const
    {
        return values.range.min + (area.bottom() - y) / area.height() * values.range.size();
    }
    /// The roundest time and value within a few pixels of a point.
    Vec2 roundAt(QPointF point) const;

    std::vector<Tick> timeTicks() const;
    std::vector<Tick> valueTicks() const;
    std::vector<Tick> velocityTicks() const;

    /// Writes a unit or a title in the font of the labels, and in their colour unless another is given.
    void drawCaption(QPainter& painter, const QString& text, QPointF anchor, Qt::Alignment alignment,
                     const QColor& colour = {}) const;
    bool operator==(const Axes& other) const;

    RoundAxis times{{0, 1}};
    RoundAxis values{{0, 1}};
    /// If the values are lengths that each took this time, an axis on the right reads them as velocities.
    std::optional<double> interval;
    QSizeF size;
    QFont font;
    const Theme* theme = &Theme::light();
    Pixels px;
    QRectF area; // inside the labels
};

} // namespace kinetape
