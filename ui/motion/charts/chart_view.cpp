#include "ui/motion/charts/chart_view.h"

#include "ui/look/shapes.h"
#include "ui/motion/charts/tool_notes.h"
#include "ui/plot/tool_marks.h"
#include "ui/widgets/card.h"
#include "ui/widgets/refresh.h"

#include <QPaintEvent>
#include <QTextDocumentFragment>

namespace kinetape {

ChartView::ChartView(Session& session, Measure measure)
    : m_session(session), m_window(session.timeWindow), m_measure(measure)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    connect(&m_window, &TimeWindow::changed, this, &ChartView::replot);
    connect(&session.playback, &Playback::timeChanged, this, &ChartView::moveCursor);
    onLanguageOrStyleChange(this, [this] {
        m_picture.invalidateAxes();
        replot();
    });
}

void ChartView::setCurves(std::vector<Curve> curves)
{
    Axes frame(size(), font(), Theme::of(palette()));
    const Range times = m_window.times();
    frame.times = m_window.isWhole() ? roundAxis(times, frame.timeIntervals())
                                     : RoundAxis{times, roundUp125(times.size() / frame.timeIntervals())};
    m_picture.setPlot({frame, std::move(curves)});
    m_spikes = spikesOf(plot());
    moveCursor();
    update();
}

void ChartView::moveCursor()
{
    const double before = std::exchange(m_time, m_session.playback.time());
    for (const Spike& spike : m_spikes) {
        if (precedes(before, spike.time) != precedes(m_time, spike.time))
            update(spike.covered(plot().px).toAlignedRect());
    }
    update(plot().labelsEnding(Range::between(before, m_time)));
    const double x = plot().xOf(m_time);
    const Range crossed = Range::between(x, std::exchange(m_cursorX, x));
    const double reach = plot().px(hasTangent() ? tangentReach : cursorDotRadius) + 2;
    const QRectF strip(crossed.min, plot().area.top(), crossed.size(), plot().area.height());
    update(strip.adjusted(-reach, -reach, reach, reach).intersected(rect()).toAlignedRect());
}

/// The values at the playhead, and on later lines the course of each curve and what the tools measure.
QString ChartView::description() const
{
    const Moment now = m_session.now();
    std::vector<Quantity> quantities;
    std::ranges::transform(plot().mains(), std::back_inserter(quantities), &Curve::quantity);
    QStringList lines;
    if (!quantities.empty())
        lines += now.describe(quantities);
    for (const Quantity quantity : quantities)
        lines += now.describeCourse(quantity);
    lines.removeAll({});
    lines += QTextDocumentFragment::fromHtml(ToolNotes::of(m_measure, m_session, *plot().theme)).toPlainText();
    return lines.join(u'\n').trimmed();
}

PlotPicture::Tools ChartView::tools() const
{
    PlotPicture::Tools tools;
    if (m_session.has(Option::Area) && ToolNotes::hasArea(m_measure))
        tools.area = m_session.disclosure().markers();
    if (m_session.has(Option::Chord) && ToolNotes::hasSlope(m_measure))
        tools.chord = m_session.disclosure().markers();
    return tools;
}

void ChartView::paintEvent(QPaintEvent* event)
{
    const Disclosure& disclosure = m_session.disclosure();
    const double until = m_session.now().shownUntil();
    // At the end of the run no part is faint, so that the last line keeps its full width.
    const Range faint = m_time < m_session.playback.duration() ? Range{m_time, until} : Range{infinity, infinity};
    QPainter painter(this);
    if (m_session.output == Output::File)
        m_picture.draw(painter, faint, tools());
    else
        m_picture.drawCached(painter, event->rect(), faint, tools());
    drawSpikes(painter, plot(), m_spikes, event->rect(), {m_time, until});
    plot().drawCurveLabels(painter, until, event->rect());
    if (ToolNotes::hasMarkers(m_measure, disclosure))
        drawMarkers(painter, plot(), disclosure.markers());
    if (ToolNotes::hasFit(m_measure, disclosure))
        m_picture.drawFits(painter, disclosure.fits());
    if (hasTangent())
        drawTangents(painter, plot(), m_time);
    drawCursor(painter, plot(), m_time);
    if (hasFocus())
        drawPanel(painter, rect(), 4, Qt::NoBrush, QPen(plot().theme->accent, 2));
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
    const Range markers = m_session.disclosure().markers();
    const double toFirst = std::abs(plot().xOf(markers.min) - x);
    const double toSecond = std::abs(plot().xOf(markers.max) - x);
    if (!ToolNotes::hasMarkers(m_measure, m_session.disclosure()) || std::min(toFirst, toSecond) > plot().px(8))
        return std::nullopt;
    return toFirst < toSecond ? markers.max : markers.min;
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    m_anchorMarker = markerOppositeTo(event->position().x());
    if (!m_anchorMarker && ToolNotes::hasFit(m_measure, m_session.disclosure())) // a drag there chooses the stretch
        m_anchorMarker = plot().roundAt(event->position()).x;
    if (m_anchorMarker)
        m_session.document.beginGesture(Gesture::Handle);
    else
        mouseMoveEvent(event);
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (!event->buttons().testFlag(Qt::LeftButton))
        setCursor(markerOppositeTo(point.x()) ? Qt::SplitHCursor : Qt::ArrowCursor);
    else if (m_anchorMarker)
        m_session.document.editView(
            [&](ViewOptions& view) { view.markers = Range::between(*m_anchorMarker, plot().roundAt(point).x); });
    else
        m_session.playback.seek(plot().times.range.clamp(plot().timeAt(point.x())));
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
