// The one transform from metres to pixels, and the scales of the arrows.
#pragma once

#include "core/motion/geometry.h"

#include <QRectF>

namespace kinetape {

struct Projection {
    double scale = 1; // pixels per metre, on both axes
    QPointF origin;
    double velocityScale = 1; // pixels per m/s
    double accelerationScale = 1;

    static QPointF flipped(Vec2 vector) { return {vector.x, -vector.y}; }

    static Vec2 unflipped(QPointF vector) { return {vector.x(), -vector.y()}; }

    QPointF toPixels(Vec2 point) const { return origin + flipped(point * scale); }
    QRectF toPixels(const Box& box) const
    {
        return {toPixels(Vec2{box.x.min, box.y.max}), toPixels(Vec2{box.x.max, box.y.min})};
    }
    Vec2 toMetres(QPointF pixel) const { return unflipped(pixel - origin) * (1 / scale); }
    Box toMetres(const QRectF& rect) const
    {
        Box box;
        box.include(toMetres(rect.topLeft()));
        box.include(toMetres(rect.bottomRight()));
        return box;
    }
};

} // namespace kinetape
