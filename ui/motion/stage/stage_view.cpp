#include "ui/motion/stage/stage_view.h"

#include "core/models/validation.h"
#include "ui/look/shapes.h"
#include "ui/motion/stage/ruler.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/card.h"
#include "ui/widgets/finger.h"
#include "ui/widgets/refresh.h"

#include <QApplication>
#include <QGesture>
#include <QMouseEvent>

namespace kinetape {

StageView::StageView(Session& session) : m_session(session), m_scene(new StageScene(this))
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
    viewport()->setMouseTracking(true);
    viewport()->grabGesture(Qt::PinchGesture);

    connect(&session.camera, &Camera::changed, this, &StageView::rebuild);
    connect(&session.document, &Document::runsChanged, this, [this](Change change) {
        if (change < Change::Preset)
            return;
        m_drag.reset();
        if (std::exchange(m_ruler, std::nullopt))
            rebuild();
    });
    connect(&session.playback, &Playback::timeChanged, m_scene, &StageScene::moveTo);
    onLanguageOrStyleChange(this, [this] {
        setAccessibleName(tr("Stage"));
        rebuild();
    });
}

void StageView::rebuild()
{
    const Projection& projection = m_session.camera.projection();
    if (!m_session.has(Option::Ruler))
        m_ruler.reset();
    else if (!m_ruler || hasLostRuler())
        m_ruler = rulerFor(projection, viewport()->rect());
    m_scene->stage({m_session.document.runs(), m_session.document.lesson(), projection, viewport()->rect(), font(),
                    &Theme::of(palette()), Pixels(font()), m_ruler},
                   m_session.playback.time());
    resetCachedContent();
}

/// As it may when the stage changes size. After a zoom by hand, an end out of view is on purpose.
bool StageView::hasLostRuler() const
{
    const auto isInView = [this](Vec2 end) {
        return QRectF(viewport()->rect()).contains(m_session.camera.projection().toPixels(end));
    };
    return !m_drag && !m_session.camera.isMovedByHand() && !std::ranges::all_of(*m_ruler, isInView);
}

QString StageView::description() const
{
    const Run& run = m_session.document.run();
    const bool hinted = run.duration() == 0 && run.model->hintWhenInstant;
    const QString text = hinted ? translated(run.model->hintWhenInstant)
                                : Words::stateOf(m_session.document.lesson(), run, m_session.now());
    return m_ruler ? text + u' ' + rulerReading() : text;
}

QString StageView::rulerReading() const
{
    return tr("The ruler reads %1.").arg(readingOf(*m_ruler, m_session.camera.projection()));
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

StageView::Grip StageView::gripAt(const QMouseEvent& event) const
{
    const QPointF point = event.position();
    const Pixels px(font());
    const double reach = px(isByFinger(event) ? 22 : 13);
    const BodyItem& body = m_scene->body();
    if (m_ruler) {
        const Projection& projection = m_session.camera.projection();
        const auto away = [&](Vec2 end) { return length(end - projection.toMetres(point)) * projection.scale; };
        const auto [start, end] = *m_ruler;
        if (std::min(away(start), away(end)) <= reach)
            return away(start) < away(end) ? Grip::RulerStart : Grip::RulerEnd;
        const double span = length(end - start) * projection.scale;
        const double aside =
            std::abs(cross(end - start, projection.toMetres(point) - start)) * projection.scale * projection.scale;
        if (std::max(away(start), away(end)) < span && aside <= px(28) * span)
            return Grip::Ruler;
    }
    const auto tip = body.aimHandle();
    if (tip && QLineF(*tip, point).length() <= reach && !body.outline().contains(point))
        return Grip::Aim;
    return grown(body.outline(), reach - px(8)).contains(point) ? Grip::Body : Grip::Ground;
}

void StageView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        m_drag = {gripAt(*event), event->position(), event->position(), m_session.now()};
}

void StageView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (!m_drag) {
        const Grip grip = gripAt(*event);
        viewport()->setCursor(grip == Grip::Ground ? Qt::ArrowCursor
                              : grip == Grip::Body ? Qt::PointingHandCursor
                                                   : Qt::OpenHandCursor);
        return;
    }
    Drag& drag = *m_drag;
    if (!drag.moved) {
        if ((point - drag.start).manhattanLength() < QApplication::startDragDistance())
            return;
        drag.moved = true;
        const bool canPlace = m_session.playback.time() == 0 && m_session.document.run().model->place;
        if ((drag.grip == Grip::Body && !canPlace)
            || m_session.document.run().model != m_session.document.lesson().model)
            drag.grip = Grip::Ground;
        if (drag.grip == Grip::Body || drag.grip == Grip::Aim)
            m_session.document.beginGesture(Gesture::Handle);
        viewport()->setCursor(Qt::ClosedHandCursor);
    }
    const QPointF step = point - std::exchange(drag.last, point);
    if (drag.grip == Grip::Ground)
        m_session.camera.pan(step);
    else if (drag.grip < Grip::RulerStart)
        dragHandle(drag);
    else if (m_ruler)
        dragRuler(drag, step);
}

void StageView::dragRuler(const Drag& drag, QPointF step)
{
    auto& [start, end] = *m_ruler;
    if (drag.grip == Grip::RulerStart) {
        start = snapped(drag.last, end);
    } else if (drag.grip == Grip::RulerEnd) {
        end = snapped(drag.last, start);
    } else {
        const Vec2 moved = Vec2{step.x(), -step.y()} * (1 / m_session.camera.projection().scale);
        m_ruler = {start + moved, end + moved};
    }
    rebuild();
}

/// An end of the ruler clings to the body and the dots, and otherwise to level and upright.
Vec2 StageView::snapped(QPointF point, Vec2 otherEnd) const
{
    const Projection& projection = m_session.camera.projection();
    const double reach = Pixels(font())(8) / projection.scale;
    Vec2 place = projection.toMetres(point);
    std::vector targets{m_session.now().position};
    for (const Dot& dot : m_scene->trail().shown())
        targets.push_back(dot.position);
    const Vec2 nearest = std::ranges::min(targets, {}, [place](Vec2 target) { return length(target - place); });
    if (length(nearest - place) <= reach)
        return nearest;
    for (const Axis axis : bothAxes)
        place[axis] = std::abs(place[axis] - otherEnd[axis]) <= reach / 2 ? otherEnd[axis] : place[axis];
    return place;
}

void StageView::dragHandle(const Drag& drag)
{
    const Model& model = *m_session.document.lesson().model;
    const Projection& projection = m_session.camera.projection();
    const Vec2 pulled{drag.last.x() - drag.start.x(), drag.start.y() - drag.last.y()};
    const Settings changes = drag.grip == Grip::Aim
                               ? model.aim(drag.launch.velocity + pulled * (1 / projection.velocityScale))
                               : model.place(m_session.document.lesson().settings(),
                                             drag.launch.position + pulled * (1 / projection.scale));
    m_session.document.change(model, tidied(model, changes));
}

void StageView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt);
    viewport()->unsetCursor();
    m_session.document.endGesture();
    if (drag && !drag->moved && drag->grip == Grip::Body)
        m_session.playback.play();
}

void StageView::wheelEvent(QWheelEvent* event)
{
    if (event->angleDelta().y() != 0)
        m_session.camera.zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void StageView::keyPressEvent(QKeyEvent* event)
{
    if (m_ruler && (event->key() == Qt::Key_1 || event->key() == Qt::Key_2)) {
        m_ruler->at(event->key() == Qt::Key_1 ? 0 : 1) = m_session.now().position;
        rebuild();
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
