#include "ui/motion/transport/timeline.h"

#include "core/analysis/round_numbers.h"
#include "ui/look/shapes.h"
#include "ui/widgets/refresh.h"

#include <QPaintEvent>

namespace kinetape {

Timeline::Timeline(Session& session) : m_session(session)
{
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);

    connect(&session.document, &Document::runsChanged, this, &Timeline::placeMarks);
    connect(&session.playback, &Playback::timeChanged, this, &Timeline::moveHandle);
    onLanguageOrStyleChange(this, [this] {
        setAccessibleName(nameWithUnit(tr("Timeline"), unit::second));
        placeMarks();
    });
}

QSize Timeline::sizeHint() const
{
    const Pixels px(font());
    return {px.whole(200), px.whole(58)};
}

Range Timeline::track() const
{
    const double inset = Pixels(font())(sliderInset);
    return {inset, std::max(inset + 1, width() - inset)};
}

double Timeline::xOf(double time) const
{
    const double duration = m_session.playback.duration();
    return track().min + (duration > 0 ? time / duration * track().size() : 0);
}

double Timeline::timeAt(double x) const
{
    return (x - track().min) / track().size() * m_session.playback.duration();
}

void Timeline::placeMarks()
{
    const Pixels px(font());
    m_marks.clear();
    std::span<const Event> events = m_session.disclosure().events();
    while (!events.empty()) {
        const double x = xOf(events.front().time);
        const auto later = eventsAfter(events.subspan(1), timeAt(x + px(4)));
        Mark mark{x};
        for (const Event& event : events.first(std::min<std::size_t>(4, events.size() - later.size()))) {
            if (event.kind != EventKind::End)
                mark.names += translated(event.kind->name);
        }
        if (!mark.names.isEmpty())
            m_marks.push_back(mark);
        events = later;
    }
    // A few names among many marks would mislead.
    if (static_cast<double>(m_marks.size()) * px(36) <= width())
        nameMarks();
    moveHandle();
    update();
}

/// Marks that are too close to have separate labels share one.
void Timeline::nameMarks()
{
    const Pixels px(font());
    const auto label = [&](Mark& mark) {
        mark.names.removeDuplicates();
        mark.label = mark.names.join(", ");
        mark.labelBox = textBox(smallFont(font()), mark.label, {mark.x, height() / 2.0 + px(11)}, Qt::AlignTop);
        mark.labelBox.moveLeft(std::max(0.0, std::min(mark.labelBox.left(), width() - mark.labelBox.width())));
    };
    Mark* named = nullptr;
    for (Mark& mark : m_marks) {
        if (named && mark.x - named->x < px(20))
            named->names += mark.names;
        else
            named = &mark;
        label(*named);
    }
    double takenUpTo = -infinity;
    for (Mark& mark : m_marks) {
        if (mark.labelBox.left() < takenUpTo + px(6))
            mark.label.clear();
        else
            takenUpTo = mark.labelBox.right();
    }
}

void Timeline::moveHandle()
{
    const double x = std::round(xOf(m_session.playback.time()) * 4) / 4;
    if (x == m_handleX)
        return;
    const Range crossed = Range::between(x, std::exchange(m_handleX, x));
    const double reach = Pixels(font())(sliderInset) + 1;
    update(QRectF(crossed.min - reach, height() / 2.0 - reach, crossed.size() + 2 * reach, 2 * reach).toAlignedRect());
}

QString Timeline::description() const
{
    return tr("Left and Right step by a dot, and Page Up and Page Down by an event.");
}

Timeline::Gauge Timeline::gauge() const
{
    // The length of a flight is one of the answers.
    const double duration = m_session.playback.duration();
    const double end = m_session.disclosure().length().value_or(duration > 0 ? roundUp125(duration) : 0);
    return {m_session.playback.time(), {0, end}, end / 100, unit::second};
}

void Timeline::paintEvent(QPaintEvent* event)
{
    const Theme& theme = Theme::of(palette());
    const Pixels px(font());
    QPainter painter(this);
    painter.fillRect(event->rect(), theme.card);
    for (const Mark& mark : m_marks) {
        const double reach = px(mark.label.isEmpty() ? 6 : 9);
        if (std::abs(mark.x - event->rect().center().x()) < event->rect().width())
            painter.fillRect(
                QRectF(std::round(mark.x - px(1)), height() / 2.0 - reach, px(mark.label.isEmpty() ? 1 : 2), 2 * reach),
                mark.label.isEmpty() ? theme.rule.darker(115) : theme.ink);
        if (!mark.label.isEmpty() && mark.labelBox.adjusted(0, px(2), 0, 0).intersects(event->rect())) {
            painter.setFont(smallFont(font()));
            painter.setPen(theme.muted);
            drawLabel(painter, mark.label, mark.labelBox.center(), Qt::AlignCenter);
        }
    }
    drawSlider(painter, rect(), m_handleX, hasFocus(), theme, px);
}

void Timeline::resizeEvent(QResizeEvent* /*event*/)
{
    placeMarks();
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        m_session.playback.seek(timeAt(event->position().x()));
}

void Timeline::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(event->key() == Qt::Key_Up || event->key() == Qt::Key_Down);
    if (event->isAccepted())
        slideTo(gauge().value + (event->key() == Qt::Key_Up ? 1 : -1) * gauge().step);
}

} // namespace kinetape
