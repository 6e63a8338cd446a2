#include "ui/motion/stage/stage_view.h"

#include "ui/look/shapes.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/card.h"
#include "ui/widgets/refresh.h"

#include <QApplication>
#include <QGesture>
#include <QMouseEvent>

namespace kinetape {

StageView::StageView(Session& session) : m_session(session), m_scene(new StageScene(session, this))
{
    setScene(m_scene);
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    setFocusPolicy(Qt::TabFocus);
    setMinimumSize(Pixels(font()).whole(180), Pixels(font()).whole(60));
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->grabGesture(Qt::PinchGesture);

    connect(&session.camera, &Camera::changed, this, &StageView::refresh);
    connect(&session.document, &Document::runsChanged, this, [this](Change change) {
        if (!resetsView(change))
            return;
        m_scene->startAfresh();
        if (m_session.has(Option::Ruler))
            refresh();
    });
    connect(&session.playback, &Playback::timeChanged, m_scene, &StageScene::moveTo);
    onLanguageOrStyleChange(this, [this] {
        setAccessibleName(tr("Stage"));
        refresh();
    });
}

void StageView::refresh()
{
    m_scene->display(viewport()->rect(), font(), Theme::of(palette()));
    resetCachedContent();
    viewport()->update();
}

QString StageView::description() const
{
    const QString hint = m_session.disclosure().hint();
    const QString text = hint.isEmpty() ? m_session.now().describe() : hint;
    return m_scene->ruler() ? text + u' ' + rulerReading() : text;
}

QString StageView::rulerReading() const
{
    return tr("The ruler reads %1.").arg(m_scene->ruler()->reading());
}

void StageView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    setCacheMode(m_session.output == Output::File ? CacheNone : CacheBackground);
    m_session.camera.setStage(viewport()->size(), Pixels(font()));
}

void StageView::drawForeground(QPainter* painter, const QRectF& /*exposed*/)
{
    if (hasFocus())
        drawPanel(*painter, sceneRect(), 4, Qt::NoBrush, QPen(Theme::of(palette()).accent, 2));
}

bool StageView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    if (event->type() == QEvent::NativeGesture) { // a touchpad
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            m_session.camera.zoom(1 + gesture->value(), gesture->position());
        return true;
    }
    if (event->type() == QEvent::Gesture) { // a touch screen
        if (auto* pinch = qobject_cast<QPinchGesture*>(static_cast<QGestureEvent*>(event)->gesture(Qt::PinchGesture)))
            m_session.camera.zoom(pinch->scaleFactor(), viewport()->mapFromGlobal(pinch->centerPoint()));
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

void StageView::mousePressEvent(QMouseEvent* event)
{
    QGraphicsView::mousePressEvent(event);
    if (event->button() == Qt::LeftButton && !m_scene->mouseGrabberItem())
        m_pannedFrom = event->position();
    event->accept();
}

void StageView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pannedFrom)
        return QGraphicsView::mouseMoveEvent(event);
    // A click that slips a little does not count as moving the view by hand.
    const QPointF step = event->position() - *m_pannedFrom;
    if (m_session.camera.isMovedByHand() || step.manhattanLength() >= QApplication::startDragDistance()) {
        m_pannedFrom = event->position();
        viewport()->setCursor(Qt::ClosedHandCursor);
        m_session.camera.pan(step);
    }
}

void StageView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && std::exchange(m_pannedFrom, std::nullopt))
        viewport()->unsetCursor();
    QGraphicsView::mouseReleaseEvent(event);
}

void StageView::wheelEvent(QWheelEvent* event)
{
    if (event->angleDelta().y() != 0)
        m_session.camera.zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void StageView::keyPressEvent(QKeyEvent* event)
{
    if (m_scene->ruler() && (event->key() == Qt::Key_1 || event->key() == Qt::Key_2)) {
        m_scene->ruler()->setEnd(event->key() == Qt::Key_1 ? 0 : 1, m_scene->landmarks().front());
        announce(*this, rulerReading());
        return;
    }
    const double step = Pixels(font())(40);
    switch (event->key()) {
    case Qt::Key_Left: m_session.camera.pan({step, 0}); break;
    case Qt::Key_Right: m_session.camera.pan({-step, 0}); break;
    case Qt::Key_Up: m_session.camera.pan({0, step}); break;
    case Qt::Key_Down: m_session.camera.pan({0, -step}); break;
    default: event->ignore();
    }
}

} // namespace kinetape
