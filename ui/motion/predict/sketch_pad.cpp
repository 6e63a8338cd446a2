#include "ui/motion/predict/sketch_pad.h"

#include "ui/look/shapes.h"
#include "ui/motion/predict/sketch_picture.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/refresh.h"

#include <QKeyEvent>

namespace kinetape {

constexpr int penStepsAcross = 20;
constexpr int penStepsPerTick = 5;

SketchPad::SketchPad(Session& session) : m_session(session)
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::CrossCursor);
    setMinimumHeight(Pixels(font()).whole(90));
    session.document.watch(
        this, [this] { refresh(); }, &Document::runsChanged, &Document::workChanged);
    connect(&session.playback, &Playback::timeChanged, this, qOverload<>(&QWidget::update));
    onLanguageOrStyleChange(this, [this] {
        setAccessibleName(tr("Sketch pad"));
        refresh();
    });
}

void SketchPad::refresh()
{
    const Lesson& lesson = m_session.document.lesson();
    const Prediction blank{run().source, lesson.view.predicted.value_or(Quantity{Measure::Velocity})};
    m_draft = lesson.prediction() ? *lesson.prediction() : blank;
    if (m_draft.sketch == Sketch{}) {
        m_last.reset();
        m_pen = {};
    }
    update();
}

Axes SketchPad::axes() const
{
    return sketchAxes(frame(), size(), font(), Theme::of(palette()));
}

Vec2 SketchPad::penPoint() const
{
    const SketchFrame pad = frame();
    return {pad.seconds * m_pen.x() / penStepsAcross, pad.values.step * m_pen.y() / penStepsPerTick};
}

void SketchPad::paintEvent(QPaintEvent* /*event*/)
{
    const Axes pad = axes();
    const double time = m_session.playback.time();
    QPainter painter(this);
    drawPrediction(painter, m_chart, pad, m_draft, run(), time);
    if (pad.times.range.contains(time))
        drawUprightLine(painter, pad.xOf(time), {pad.area.top(), pad.area.bottom()}, pad.theme->accent, pad.px);
    if (!hasFocus())
        return;
    drawPanel(painter, rect(), 4, Qt::NoBrush, QPen(pad.theme->accent, 2));
    painter.setFont(pad.font);
    painter.setPen(pad.theme->muted);
    painter.drawText(pad.area, Qt::AlignHCenter | Qt::TextWordWrap, tr("Arrows move the pen; Enter draws to it."));
    const QPointF pen = pad.pointOf(penPoint());
    if (m_last) {
        painter.setPen(QPen(pad.theme->accent, pad.px(1.5), Qt::DotLine));
        painter.drawLine(pad.pointOf(*m_last), pen);
    }
    drawDisc(painter, pen, pad.px(6), Qt::NoBrush, QPen(pad.theme->accent, pad.px(2)));
}

void SketchPad::drawTo(Vec2 point)
{
    if (m_draft.score)
        return;
    frame().stroke(m_draft.sketch, m_last.value_or(point), point);
    m_last = point;
    update();
}

void SketchPad::store()
{
    if (m_draft.score || m_session.document.isStale())
        return;
    m_session.document.edit([this](Lesson& lesson) {
        // A sketch that was never played is not worth keeping once another has begun.
        std::erase_if(lesson.work.predictions, [](const Prediction& old) { return !old.score; });
        lesson.work.predictions.push_back(m_draft);
    });
}

void SketchPad::mousePressEvent(QMouseEvent* event)
{
    m_last.reset();
    mouseMoveEvent(event);
}

void SketchPad::mouseMoveEvent(QMouseEvent* event)
{
    const Axes pad = axes();
    if (event->buttons().testFlag(Qt::LeftButton))
        drawTo({pad.timeAt(event->position().x()), pad.valueAt(event->position().y())});
}

void SketchPad::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (std::exchange(m_last, std::nullopt))
        store();
}

bool SketchPad::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        event->setAccepted(key == Qt::Key_Left || key == Qt::Key_Right);
    }
    return QWidget::event(event);
}

void SketchPad::keyPressEvent(QKeyEvent* event)
{
    const QPoint before = m_pen;
    switch (event->key()) {
    case Qt::Key_Left: m_pen.rx() = std::max(0, m_pen.x() - 1); break;
    case Qt::Key_Right: m_pen.rx() = std::min(penStepsAcross, m_pen.x() + 1); break;
    case Qt::Key_Up: ++m_pen.ry(); break;
    case Qt::Key_Down: --m_pen.ry(); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        drawTo(penPoint());
        store();
        break;
    default: event->ignore();
    }
    const RoundAxis values = frame().values;
    if (std::abs(values.range.clamp(penPoint().y) - penPoint().y) > values.step / 100)
        m_pen = before;
    if (event->isAccepted())
        announce(*this, m_last == penPoint() ? tr("Drawn.") + u' ' + penInWords() : penInWords());
    update();
}

QString SketchPad::penInWords() const
{
    return tr("The pen is at %1 and %2.")
        .arg(m_session.disclosure().formatOf({Measure::Time}).amount(penPoint().x),
             m_session.disclosure().formatOf(m_draft.quantity).amount(penPoint().y));
}

QString SketchPad::description() const
{
    return tr("Arrows move the pen; Enter draws to it.") + u' ' + penInWords();
}

} // namespace kinetape
