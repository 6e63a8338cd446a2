// The marks and numbers along a ruler's edge, as fine as the zoom allows.
#pragma once

#include "core/motion/geometry.h"

#include <QPainter>

namespace kinetape {

struct Graduations {
    double zeroX = 0;
    double scale = 1;         // pixels per metre
    double unitsPerMetre = 1; // of the numbers
    Range x;                  // the part to draw
    double finest = 0;        // m

    /// The marks hang down from `top`.
    void draw(QPainter& painter, double top, const QFont& font, const QColor& colour) const;
};

} // namespace kinetape
