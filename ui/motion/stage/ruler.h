// A ruler laid on the stage between two points.
#pragma once

#include "ui/motion/stage/stage_context.h"

namespace kinetape {

/// Across the upper part of the view, with a round length.
RulerEnds rulerFor(const Projection& projection, const QRectF& frame);

/// Its length, and its two components if it is slanted.
QString readingOf(const RulerEnds& ends, const Projection& projection);

void drawRuler(QPainter& painter, const StageContext& context, const RulerEnds& ends);

} // namespace kinetape
