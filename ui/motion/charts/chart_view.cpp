#include "ui/motion/charts/chart_view.h"

#include "ui/look/shapes.h"
#include "ui/look/words.h"
#include "ui/motion/charts/tool_notes.h"
#include "ui/plot/tool_marks.h"
#include "ui/widgets/card.h"
#include "ui/widgets/refresh.h"

#include <QPaintEvent>
#include <QTextDocumentFragment>

namespace kinetape {

constexpr double cursorDotRadius = 5.5;
constexpr double futureOpacity = 0.33;

ChartView::ChartView(Session& session, Measure measure)
    : m_session(session), m_window(session.timeWindow), m_measure(measure)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    connect(&m_window, &TimeWindow::changed, this, &ChartView::replot);
    connect(&session.playback, &Playback::timeChanged, this, &ChartView::moveCursor);
    onLanguageOrStyleChange(this, [this] {
        m_axesLayer = {}; // whose numbers may now be written another way
        replot();
    });
}

void ChartView::setCurves(std::vector<Curve> curves)
{
    Axes frame(size(), font(), Theme::of(palette()));
    const Range times = m_window.times();
    frame.times = m_window.isWhole() ? roundAxis(times, frame.timeIntervals())
                                     : RoundAxis{times, roundUp125(times.size() / frame.timeIntervals())};
    Plot plot(frame, std::move(curves));
    if (plot != m_plot)
        m_axesLayer = {};
    if (plot != m_plot || !std::ranges::equal(plot.others(), m_plot.others()))
        m_othersLayer = {};
    m_plot = std::move(plot);
    m_spikes = spikesOf(m_plot);
    m_curvesLayer = {};
    moveCursor();
    update();
}

void ChartView::moveCursor()
{
    const double before = std::exchange(m_time, m_session.playback.time());
    for (const Spike& spike : m_spikes) {
        if (precedes(before, spike.time) != precedes(m_time, spike.time))
            update(spike.covered(m_plot.px).toAlignedRect());
    }
    update(m_plot.labelsEnding(Range::between(before, m_time)));
    const double x = m_plot.xOf(m_time);
    const Range crossed = Range::between(x, std::exchange(m_cursorX, x));
    const double reach = m_plot.px(hasTangent() ? tangentReach : cursorDotRadius) + 2;
    const QRectF strip(crossed.min, m_plot.area.top(), crossed.size(), m_plot.area.height());
    update(strip.adjusted(-reach, -reach, reach, reach).intersected(rect()).toAlignedRect());
}

/// The values at the playhead, and on later lines the course of each curve and what the tools measure.
QString ChartView::description() const
{
    const Run& run = m_session.document.run();
    std::vector<Quantity> quantities;
    for (const Curve& curve : m_plot.curves) {
        if (curve.isMain && curve.run.get() == &run)
            quantities.push_back(curve.quantity);
    }
    QStringList lines{Words::describe(quantities, run, m_session.now())};
    for (const Quantity quantity : m_session.has(Option::HideAnswers) ? std::vector<Quantity>() : quantities) {
        const auto shown = [&](double value) { return Words::valueWithUnit(quantity, run, value); };
        lines += tr("Over the run, %1 goes from %2 to %3, staying between %4 and %5.")
                     .arg(Words::nameOf(quantity), shown(valueOf(quantity, run, run.trajectory.at(0))),
                          shown(valueOf(quantity, run, run.last())), shown(rangeOf(quantity, run).min),
                          shown(rangeOf(quantity, run).max));
    }
    lines += QTextDocumentFragment::fromHtml(ToolNotes::of(m_measure, m_session, *m_plot.theme)).toPlainText();
    return lines.join(u'\n').trimmed();
}

QPixmap ChartView::blankLayer(const QColor& fill) const
{
    QPixmap layer(size() * devicePixelRatioF() + QSize(1, 1));
    layer.setDevicePixelRatio(devicePixelRatioF());
    layer.fill(fill);
    return layer;
}

void ChartView::paintLayers()
{
    const auto isStale = [this](const QPixmap& layer) {
        return layer.isNull() || layer.devicePixelRatio() != devicePixelRatioF();
    };
    if (isStale(m_axesLayer)) {
        m_axesLayer = blankLayer(m_plot.theme->card);
        QPainter painter(&m_axesLayer);
        m_plot.drawAxes(painter);
    }
    if (isStale(m_othersLayer) && !m_plot.others().empty()) {
        m_othersLayer = blankLayer(Qt::transparent);
        QPainter painter(&m_othersLayer);
        m_series.draw(painter, m_plot, m_plot.others(), unbounded);
    }
    if (isStale(m_curvesLayer)) {
        m_curvesLayer = m_plot.others().empty() ? blankLayer(Qt::transparent) : m_othersLayer;
        QPainter painter(&m_curvesLayer);
        drawMainCurves(painter, unbounded);
    }
}

void ChartView::drawMainCurves(QPainter& painter, Range times)
{
    const Range markers = m_session.document.markers();
    if (m_session.has(Option::Area) && ToolNotes::hasArea(m_measure))
        drawAreas(painter, m_plot, {std::max(markers.min, times.min), std::min(markers.max, times.max)});
    m_series.draw(painter, m_plot, m_plot.mains(), times);
    if (m_session.has(Option::Chord) && ToolNotes::hasSlope(m_measure) && times.contains(markers.max))
        drawChords(painter, m_plot, markers);
}

void ChartView::drawForExport(QPainter& painter)
{
    const auto drawCurves = [&](Range times) {
        m_series.draw(painter, m_plot, m_plot.others(), times);
        drawMainCurves(painter, times);
    };
    painter.fillRect(rect(), m_plot.theme->card);
    m_plot.drawAxes(painter);
    if (!m_session.has(Option::HideAnswers) && m_time < m_session.playback.duration()) {
        painter.setOpacity(futureOpacity);
        drawCurves({m_time, infinity});
        painter.setOpacity(1);
    }
    drawCurves({0, m_time});
}

void ChartView::drawFromLayers(QPainter& painter, const QRect& exposed)
{
    paintLayers();
    painter.drawPixmap(0, 0, m_axesLayer);

    // At the end nothing is left to come, not even the far half of the last line's width.
    const int split = m_time >= m_session.playback.duration() ? width() : qRound(m_cursorX);
    const auto drawPart = [&](const QRect& part, double opacity) {
        painter.setClipRect(part & exposed);
        painter.setOpacity(opacity);
        painter.drawPixmap(0, 0, m_curvesLayer);
    };
    if (!m_session.has(Option::HideAnswers))
        drawPart({split, 0, width() - split, height()}, futureOpacity);
    drawPart({0, 0, split, height()}, 1);
    painter.setClipping(false);
}

void ChartView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    if (m_session.output == Output::File)
        drawForExport(painter);
    else
        drawFromLayers(painter, event->rect());
    drawSpikes(painter, event->rect());
    m_plot.drawCurveLabels(painter, m_session.has(Option::HideAnswers) ? m_time : m_plot.times.range.max,
                           event->rect());
    if (ToolNotes::hasMarkers(m_measure, m_session.document))
        drawMarkers(painter, m_plot, m_session.document.markers());
    if (ToolNotes::hasFit(m_measure, m_session.document) && !m_session.has(Option::HideAnswers))
        drawFits(painter, m_plot, m_session.document.fits());
    if (hasTangent())
        drawTangents(painter, m_plot, m_time);
    drawCursor(painter);
    if (hasFocus())
        drawPanel(painter, rect(), 4, Qt::NoBrush, QPen(m_plot.theme->accent, 2));
}

void ChartView::drawSpikes(QPainter& painter, const QRect& exposed) const
{
    for (const bool labels : {false, true}) {
        for (const Spike& spike : m_spikes) {
            const bool toCome = precedes(m_time, spike.time);
            if (!spike.covered(m_plot.px).intersects(exposed) || (toCome && m_session.has(Option::HideAnswers)))
                continue;
            painter.setOpacity(toCome && !labels ? 1.5 * futureOpacity : 1);
            labels ? spike.drawChange(painter, m_plot) : spike.draw(painter);
        }
    }
    painter.setOpacity(1);
}

void ChartView::drawCursor(QPainter& painter) const
{
    drawUprightLine(painter, m_cursorX, {m_plot.area.top(), m_plot.area.bottom()}, m_plot.theme->muted, m_plot.px);
    for (const Curve& curve : m_plot.curves) {
        if (precedes(curve.run->duration(), m_time))
            continue;
        const QPointF point = m_plot.pointOn(curve, m_time);
        if (curve.isMain)
            drawDisc(painter, point, m_plot.px(cursorDotRadius), m_plot.theme->card);
        drawDisc(painter, point, m_plot.px(curve.isMain ? 4 : 3), curve.pen.color());
    }
}

void ChartView::resizeEvent(QResizeEvent* /*event*/)
{
    replot();
}

bool ChartView::hasTangent() const
{
    return m_session.has(Option::Tangent) && ToolNotes::hasSlope(m_measure);
}

/// If one marker is at `x`, the time of the other.
std::optional<double> ChartView::markerOppositeTo(double x) const
{
    const Range markers = m_session.document.markers();
    const double toFirst = std::abs(m_plot.xOf(markers.min) - x);
    const double toSecond = std::abs(m_plot.xOf(markers.max) - x);
    if (!ToolNotes::hasMarkers(m_measure, m_session.document) || std::min(toFirst, toSecond) > m_plot.px(8))
        return std::nullopt;
    return toFirst < toSecond ? markers.max : markers.min;
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    m_stillMarker = markerOppositeTo(event->position().x());
    if (!m_stillMarker && ToolNotes::hasFit(m_measure, m_session.document)) // a drag there chooses the stretch
        m_stillMarker = m_plot.roundAt(event->position()).x;
    if (m_stillMarker)
        m_session.document.beginGesture(Gesture::Handle);
    else
        mouseMoveEvent(event);
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (!event->buttons().testFlag(Qt::LeftButton))
        setCursor(markerOppositeTo(point.x()) ? Qt::SplitHCursor : Qt::ArrowCursor);
    else if (m_stillMarker)
        m_session.document.setMarkers(Range::between(*m_stillMarker, m_plot.roundAt(point).x));
    else
        m_session.playback.seek(m_plot.times.range.clamp(m_plot.timeAt(point.x())));
}

void ChartView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_session.document.endGesture();
}

void ChartView::wheelEvent(QWheelEvent* event)
{
    m_window.zoom(m_wheel.add(*event));
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        m_window.zoom(event->key() == Qt::Key_Up ? 1 : -1);
    else
        event->ignore();
}

} // namespace kinetape
