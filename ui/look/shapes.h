// Small things that several parts of the window draw alike.
#pragma once

#include "ui/look/pixels.h"
#include "ui/look/theme.h"

#include <QPainter>

namespace kinetape {

/// From the end of a slider to the middle of its handle there.
inline constexpr double sliderInset = 11;

/// A rounded rectangle whose edge stays inside `rect`.
void drawPanel(QPainter& painter, const QRectF& rect, double radius, const QBrush& fill, const QPen& edge = Qt::NoPen);
void drawDisc(QPainter& painter, QPointF centre, double radius, const QBrush& fill, const QPen& edge = Qt::NoPen);
/// A number in a disc, in the painter's font.
void drawBadge(QPainter& painter, QPointF centre, double radius, const QString& text, const QColor& colour,
               const Theme& theme);
void drawSlider(QPainter& painter, const QRectF& rect, double handleX, bool focused, const Theme& theme, Pixels px);
void drawChevron(QPainter& painter, QPointF centre, const QColor& colour, Pixels px, bool up = false);
/// The head is in proportion to the pen, and shrinks on a very short arrow.
void drawArrow(QPainter& painter, const QLineF& line, const QPen& pen);

inline constexpr double wallThickness = 12;
/// A wall's face, and hatching in the band behind it, as far as they lie within `frame`.
void drawWall(QPainter& painter, const QLineF& face, QPointF outwards, const QRectF& frame, const Theme& theme,
              Pixels px);

/// Level and upright hairlines, which stay sharp because they sit on whole pixels.
void drawLevelLine(QPainter& painter, Range x, double y, const QColor& colour, Pixels px);
void drawUprightLine(QPainter& painter, double x, Range y, const QColor& colour, Pixels px);

/// Where plain text lies when the side or middle named by `alignment` is at `anchor`.
QRectF textBox(const QFont& font, const QString& text, QPointF anchor, Qt::Alignment alignment);
void drawLabel(QPainter& painter, const QString& text, QPointF anchor, Qt::Alignment alignment);

/// Rendered once for each size.
QPixmap svgPixmap(const QString& path, QSize deviceSize, qreal pixelRatio);

} // namespace kinetape
