#include "ui/look/shapes.h"

#include <QPixmapCache>
#include <QSvgRenderer>

namespace kinetape {

void drawPanel(QPainter& painter, const QRectF& rect, double radius, const QBrush& fill, const QPen& edge)
{
    const double inset = edge.style() == Qt::NoPen ? 0 : edge.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void drawDisc(QPainter& painter, QPointF centre, double radius, const QBrush& fill, const QPen& edge)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawEllipse(centre, radius, radius);
}

void drawBadge(QPainter& painter, QPointF centre, double radius, const QString& text, const QColor& colour,
               const Theme& theme)
{
    drawDisc(painter, centre, radius, colour);
    painter.setPen(theme.onAccent);
    drawLabel(painter, text, centre, Qt::AlignCenter);
}

void drawSlider(QPainter& painter, const QRectF& rect, double handleX, bool focused, const Theme& theme, Pixels px)
{
    const QPointF handle(handleX, std::round(rect.center().y()));
    QRectF groove(rect.left() + px(2), handle.y() - px(2), rect.width() - px(4), px(4));
    drawPanel(painter, groove, px(2), theme.border);
    groove.setRight(handleX);
    drawPanel(painter, groove, px(2), theme.accent);
    if (focused)
        drawDisc(painter, handle, px(sliderInset), theme.path);
    drawDisc(painter, handle, px(8.5), theme.accent);
    drawDisc(painter, handle, px(focused ? 4 : 6.5), theme.card);
}

void drawChevron(QPainter& painter, QPointF centre, const QColor& colour, Pixels px, bool up)
{
    const double dip = px(up ? -2 : 2);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, px(1.6), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{px(-4), -dip}, {0, dip}, {px(4), -dip}}).translated(centre));
}

void drawArrow(QPainter& painter, const QLineF& line, const QPen& pen)
{
    const double span = line.length();
    if (span < 1)
        return;
    const QPointF along = (line.p2() - line.p1()) / span;
    const double head = std::min(span, std::max(6.0, 4 * pen.widthF()));
    const QPointF neck = line.p2() - along * head;
    const QPointF wing = QPointF(-along.y(), along.x()) * head * 0.45;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.drawLine(line.p1(), neck);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawConvexPolygon(QPolygonF({line.p2(), neck + wing, neck - wing}));
}

void drawWall(QPainter& painter, const QLineF& face, QPointF outwards, const QRectF& frame, const Theme& theme,
              Pixels px)
{
    const QRectF band = QRectF(face.p1(), face.p2() + outwards * px(wallThickness)).normalized() & frame;
    if (band.isEmpty())
        return;
    const double slant = px(wallThickness);
    const double pitch = px(12);
    const bool level = outwards.x() == 0;
    const double span = level ? band.width() : band.height();
    QList<QLineF> strokes;
    for (int stroke = 0; stroke * pitch < span + slant; ++stroke) {
        // Each is cut to the band here, because SVG output ignores clipping.
        const double end = stroke * pitch;
        const auto point = [&](double along) {
            const double across = std::min(end - along, level ? band.height() : band.width());
            return band.topLeft() + (level ? QPointF(end - across, across) : QPointF(across, end - across));
        };
        const QLineF line(point(std::min(end, span)), point(std::max(0.0, end - slant)));
        if (!line.isNull())
            strokes += line;
    }
    painter.setPen(QPen(theme.rule, px(1)));
    painter.drawLines(strokes);
    painter.setPen(QPen(theme.ink, px(1.5)));
    const auto inFrame = [&frame](QPointF point) {
        return QPointF(std::clamp(point.x(), 0.0, frame.right()), std::clamp(point.y(), 0.0, frame.bottom()));
    };
    painter.drawLine(inFrame(face.p1()), inFrame(face.p2()));
}

void drawLevelLine(QPainter& painter, Range x, double y, const QColor& colour, Pixels px)
{
    painter.fillRect(QRectF(x.min, std::floor(y - (px.hairline() - 1) / 2), x.size(), px.hairline()), colour);
}

void drawUprightLine(QPainter& painter, double x, Range y, const QColor& colour, Pixels px)
{
    painter.fillRect(QRectF(std::floor(x - (px.hairline() - 1) / 2), y.min, px.hairline(), y.size()), colour);
}

QRectF textBox(const QFont& font, const QString& text, QPointF anchor, Qt::Alignment alignment)
{
    const QFontMetricsF metrics(withShapingFor(text, font));
    const QSizeF size(metrics.horizontalAdvance(text), metrics.height());
    const auto share = [alignment](Qt::AlignmentFlag start, Qt::AlignmentFlag end) {
        return alignment.testFlag(start) ? 0 : alignment.testFlag(end) ? 1 : 0.5;
    };
    return {anchor
                - QPointF(size.width() * share(Qt::AlignLeft, Qt::AlignRight),
                          size.height() * share(Qt::AlignTop, Qt::AlignBottom)),
            size};
}

void drawLabel(QPainter& painter, const QString& text, QPointF anchor, Qt::Alignment alignment)
{
    const QFont font = painter.font();
    const QRectF box = textBox(font, text, anchor, alignment);
    if (const QFont suited = withShapingFor(text, font); suited != font)
        painter.setFont(suited);
    painter.drawText(QPointF(box.left(), box.top() + QFontMetricsF(font).ascent()), text);
}

QPixmap svgPixmap(const QString& path, QSize deviceSize, qreal pixelRatio)
{
    const QString key = QStringLiteral("%1 %2 %3").arg(path).arg(deviceSize.width()).arg(deviceSize.height());
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(deviceSize);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        QSvgRenderer(path).render(&painter);
        painter.end();
        pixmap.setDevicePixelRatio(pixelRatio);
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

} // namespace kinetape
