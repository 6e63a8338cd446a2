// Where a body and its arrows are drawn, in pixels from its position.
#pragma once

#include "core/disclosure/shown_run.h"
#include "ui/look/pixels.h"

#include <QPolygonF>

namespace kinetape {

struct BodyLayout {
    /// `scale` is in pixels per metre.
    BodyLayout(const Body& body, double scale, Pixels px);

    QRectF outline;
    QPolygonF block; // empty unless the body is one
    QPointF velocityTail;
    QPointF accelerationTail;
};

/// Runs that all keep to one line would cover each other, so each is drawn in a lane of its own.
QPointF laneOffset(const std::vector<ShownRun>& runs, const ShownRun& shown, QSizeF stage, Pixels px);

} // namespace kinetape
