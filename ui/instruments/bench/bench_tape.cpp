#include "ui/instruments/bench/bench_tape.h"

#include "ui/look/graduations.h"
#include "ui/look/shapes.h"
#include "ui/widgets/refresh.h"

#include <QApplication>
#include <QMouseEvent>

namespace kinetape {

BenchTape::BenchTape(Bench& bench) : m_bench(bench)
{
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setFixedHeight(Pixels(font()).whole(126));
    connect(&bench, &Bench::changed, this, &BenchTape::follow);
    connect(&bench, &Bench::highlightChanged, this, qOverload<>(&QWidget::update));
    onLanguageOrStyleChange(this, [this] { setAccessibleName(tr("Tape and ruler")); });
}

QString BenchTape::description() const
{
    return tr("The table lists the counted dots. Up and Down zoom; Left and Right slide the tape.");
}

void BenchTape::fit()
{
    const TapeReading& reading = m_bench.reading();
    const double counted = reading.placeOf(reading.dotNumbered(m_bench.analysis().gaps()));
    const double span = counted > 1e-6 ? counted : reading.placeOf(std::max<std::int64_t>(0, reading.dotCount() - 1));
    const double margin = Pixels(font())(56);
    m_scale = std::max(1.0, width() - 2 * margin) / (span > 1e-6 ? span : 0.1);
    m_zeroX = margin;
    m_movedByHand = false;
    update();
}

void BenchTape::follow()
{
    // A zoom that was set by hand is kept for as long as it shows some of the tape.
    const TapeReading& reading = m_bench.reading();
    if (!m_movedByHand || reading.dotCount() == 0 || xOf(reading.placeOf(reading.dotCount() - 1)) < 0
        || xOf(reading.placeOf(0)) > width())
        fit();
    update();
}

void BenchTape::zoom(double factor, double aboutX)
{
    const double place = placeAt(aboutX);
    const double whole = m_bench.reading().placeOf(m_bench.reading().dotCount() - 1) - m_bench.reading().placeOf(0);
    const double closest = Pixels(font())(60) / 1e-3;
    m_scale = std::clamp(m_scale * factor, std::min(m_scale, width() / 2.0 / std::max(whole, 0.1)),
                         std::max(m_scale, closest));
    slide(aboutX - xOf(place));
}

void BenchTape::slide(double pixels)
{
    const TapeReading& reading = m_bench.reading();
    const double middle = width() / 2.0;
    m_zeroX = Range::between(middle - reading.placeOf(reading.dotCount() - 1) * m_scale - middle * 0.9,
                             middle - reading.placeOf(0) * m_scale + middle * 0.9)
                  .clamp(m_zeroX + pixels);
    m_movedByHand = true;
    update();
}

QRectF BenchTape::paper() const
{
    const Pixels px(font());
    return {0, std::round(px(26)), static_cast<double>(width()), std::round(px(52))};
}

QPointF BenchTape::centreOf(std::int64_t dot) const
{
    return {xOf(m_bench.reading().placeOf(dot)), paper().bottom() - Pixels(font())(16)};
}

void BenchTape::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = Theme::of(palette());
    const Pixels px(font());
    QPainter painter(this);
    drawPanel(painter, paper(), 2, theme.paper, theme.paperEdge);
    const QRectF ruler(0, paper().bottom(), width(), px(34));
    drawPanel(painter, ruler, 2, theme.accentSoft, hasFocus() ? QPen(theme.accent, 2) : QPen(theme.path));
    const Graduations marks{m_zeroX, m_scale, m_bench.unit().perMetre, {px(10), width() - px(34)}, 1e-3};
    marks.draw(painter, ruler.top(), font(), theme.ink);
    painter.setFont(scaled(font(), 11.0 / 13, QFont::DemiBold));
    drawLabel(painter, m_bench.unit().symbol, {ruler.right() - px(5), ruler.top() + px(13)},
              Qt::AlignRight | Qt::AlignTop);

    if (m_bench.reading().dotCount() > 0) {
        drawCounted(painter);
        drawDots(painter);
        drawOverview(painter);
    }
}

void BenchTape::drawDots(QPainter& painter) const
{
    const Pixels px(font());
    const TapeReading& reading = m_bench.reading();
    // Dots that would fall on the same pixel as the last are skipped, so the cost depends only on the width.
    for (std::int64_t dot = reading.dotFrom(placeAt(-px(4))); dot < reading.dotCount();) {
        const QPointF centre = centreOf(dot);
        if (centre.x() > width() + px(4))
            break;
        drawDisc(painter, centre, px(2.3), Theme::of(palette()).ink);
        const bool crowded = dot + 1 < reading.dotCount() && centreOf(dot + 1).x() < centre.x() + 1;
        dot = crowded ? reading.dotFrom(placeAt(centre.x() + 1)) : dot + 1;
    }
}

void BenchTape::drawCounted(QPainter& painter) const
{
    const Theme& theme = Theme::of(palette());
    const Pixels px(font());
    const TapeAnalysis& analysis = m_bench.analysis();
    const QRectF paperArea = paper();
    if (const std::size_t gap = m_bench.highlightedGap(); gap > 0 && gap <= analysis.gaps()) {
        const auto edge = [&](std::size_t counted) {
            return std::clamp(centreOf(m_bench.reading().dotNumbered(counted)).x(), 0.0, paperArea.right());
        };
        painter.fillRect(QRectF(edge(gap - 1), paperArea.top(), edge(gap) - edge(gap - 1), paperArea.height()),
                         theme.paperEdge);
    }
    double numberedUpTo = -infinity;
    double left = 0;
    for (std::size_t counted = 0; counted <= analysis.gaps(); ++counted) {
        const QPointF centre = centreOf(m_bench.reading().dotNumbered(counted));
        const double x = std::clamp(centre.x(), -px(20), width() + px(20));
        if (counted > 0) {
            const QRectF gap(left, paperArea.top() + 1, x - left, paperArea.height() - 2);
            const double y = paperArea.top() - px(5);
            drawArrow(painter, {gap.center().x(), y, x - 1, y}, QPen(theme.muted, 1));
            drawArrow(painter, {gap.center().x(), y, left + 1, y}, QPen(theme.muted, 1));
            painter.setFont(smallFont(font()));
            painter.setPen(theme.ink);
            const QString name = gapName(counted);
            const QString full =
                name + " = " + withUnit(m_bench.length(analysis.gap(counted).value_or(0)), m_bench.unit().symbol);
            const auto fits = [&](const QString& text) {
                return painter.fontMetrics().horizontalAdvance(text) < gap.width() - 4;
            };
            drawLabel(painter,
                      m_bench.isRevealed() && fits(full) ? full
                      : fits(name)                       ? name
                                                         : QString(),
                      {gap.center().x(), y - px(3)}, Qt::AlignBottom);
        }
        painter.setPen(QPen(theme.accent, 1));
        painter.drawLine(QLineF(x, paperArea.top() - px(10), x, paperArea.bottom()));
        drawDisc(painter, {x, centre.y()}, px(5.5), theme.paper, QPen(theme.accent, px(1.5)));
        if (x - numberedUpTo > px(19)) {
            const QPointF badge(x, paperArea.top() + px(14));
            painter.setFont(scaled(font(), 11.0 / 13, QFont::DemiBold));
            drawBadge(painter, badge, px(9), QString::number(counted), theme.accent, theme);
            numberedUpTo = x;
        }
        left = x;
    }
}

/// The whole strip as a line under the ruler, with the part in view marked on it.
void BenchTape::drawOverview(QPainter& painter) const
{
    const Theme& theme = Theme::of(palette());
    const Pixels px(font());
    const Range whole{m_bench.reading().placeOf(0), m_bench.reading().placeOf(m_bench.reading().dotCount() - 1)};
    if (whole.size() <= 0)
        return;
    const auto along = [&](double x) {
        return (whole.clamp(placeAt(x)) - whole.min) / whole.size() * (width() - px(6));
    };
    const QRectF line(0, height() - px(8), width(), px(4));
    drawPanel(painter, line, px(2), theme.grid);
    drawPanel(painter, {along(0), line.top(), along(width()) - along(0) + px(6), line.height()}, px(2), theme.rule);
}

std::optional<std::int64_t> BenchTape::dotAt(QPointF point) const
{
    const TapeReading& reading = m_bench.reading();
    if (reading.dotCount() == 0 || !paper().contains(point))
        return std::nullopt;
    const std::int64_t after = std::min(reading.dotFrom(placeAt(point.x())), reading.dotCount() - 1);
    const auto away = [&](std::int64_t dot) { return std::abs(centreOf(dot).x() - point.x()); };
    const std::int64_t nearest = after > 0 && away(after - 1) <= away(after) ? after - 1 : after;
    return away(nearest) <= Pixels(font())(10) ? std::optional(nearest) : std::nullopt;
}

void BenchTape::resizeEvent(QResizeEvent* /*event*/)
{
    follow();
}

void BenchTape::mousePressEvent(QMouseEvent* event)
{
    m_dragX = event->position().x();
    m_dragged = false;
}

void BenchTape::mouseMoveEvent(QMouseEvent* event)
{
    const double x = event->position().x();
    if (m_dragX && (m_dragged || std::abs(x - *m_dragX) >= QApplication::startDragDistance())) {
        m_dragged = true;
        slide(x - *std::exchange(m_dragX, x));
    }
    setCursor(!m_dragX && dotAt(event->position()) ? Qt::PointingHandCursor : Qt::OpenHandCursor);
    const std::vector<double>& positions = m_bench.analysis().positions;
    const auto end = std::ranges::lower_bound(positions, placeAt(x));
    m_bench.highlight(end == positions.end() ? 0 : static_cast<std::size_t>(end - positions.begin()));
}

void BenchTape::mouseReleaseEvent(QMouseEvent* event)
{
    m_dragX.reset();
    if (const auto dot = dotAt(event->position()); dot && !m_dragged) {
        m_zeroX = centreOf(*dot).x(); // the ruler moves to the dot, and the tape stays where it is
        m_bench.adjust([&](BenchSetup& setup) { setup.firstDot = *dot; });
    }
}

void BenchTape::leaveEvent(QEvent* /*event*/)
{
    m_bench.highlight(0);
}

void BenchTape::wheelEvent(QWheelEvent* event)
{
    zoom(std::pow(1.4, event->angleDelta().y() / 120.0), event->position().x());
    slide(event->angleDelta().x());
}

void BenchTape::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Left: slide(width() / 8.0); break;
    case Qt::Key_Right: slide(-width() / 8.0); break;
    case Qt::Key_Up: zoom(2, width() / 2.0); break;
    case Qt::Key_Down: zoom(0.5, width() / 2.0); break;
    default: event->ignore();
    }
}

} // namespace kinetape
