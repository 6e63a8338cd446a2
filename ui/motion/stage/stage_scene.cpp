#include "ui/motion/stage/stage_scene.h"

#include "ui/motion/stage/grid.h"
#include "ui/motion/stage/layers.h"
#include "ui/motion/stage/notes.h"
#include "ui/motion/stage/scenery.h"

#include <QPainter>

#include <utility>

namespace kinetape {

StageScene::StageScene(Session& session, QObject* parent)
    : QGraphicsScene(parent), m_context{session}, m_aimHandle(new AimHandleItem(m_context)),
      m_strideNote(new DrawingItem(m_context))
{
    setItemIndexMethod(NoIndex);
    m_aimHandle->setZValue(layer::handle);
    m_strideNote->setZValue(layer::label);
    addItem(m_aimHandle);
    addItem(m_strideNote);
}

template <typename Item> void StageScene::resize(std::vector<Item*>& items, std::size_t count)
{
    for (; items.size() > count; items.pop_back())
        delete items.back();
    while (items.size() < count)
        addItem(items.emplace_back(new Item(m_context)));
}

template <typename Item>
void StageScene::displayEach(std::vector<Item*>& items, const std::vector<BodyOnStage>& bodies, double z)
{
    resize(items, bodies.size());
    for (std::size_t index = 0; index < bodies.size(); ++index) {
        items[index]->display(bodies[index]);
        items[index]->setZValue(layer::ofRun(bodies[index].isMain(), z));
    }
}

void StageScene::displayEach(std::vector<DrawingItem*>& items, std::vector<Drawing> drawings, double z)
{
    resize(items, drawings.size());
    for (std::size_t index = 0; index < drawings.size(); ++index) {
        items[index]->display(std::move(drawings[index]));
        items[index]->setZValue(z);
    }
}

void StageScene::display(const QRectF& frame, const QFont& font, const Theme& theme)
{
    const Session& session = m_context.session;
    m_context.runs = session.disclosure().runsToDraw();
    m_context.projection = session.camera.projection();
    m_context.frame = frame;
    m_context.font = font;
    m_context.theme = &theme;
    m_context.px = Pixels(font);
    setSceneRect(frame);

    // The path through a vacuum is only a path, and it has a switch of its own.
    std::vector<BodyOnStage> bodies;
    std::vector<BodyOnStage> paths;
    for (const ShownRun& shown : m_context.runs) {
        for (std::size_t index = 0; index < shown.run->bodies.size(); ++index) {
            const BodyOnStage body(m_context, shown, index);
            if (shown.role == Role::Vacuum || session.has(Option::Path))
                paths.push_back(body);
            if (shown.role != Role::Vacuum)
                bodies.push_back(body);
        }
    }
    displayEach(m_paths, paths, layer::path);
    displayEach(m_trails, bodies, layer::trail);
    displayEach(m_bodies, bodies, layer::body);
    displayArrows(std::span(bodies).first(m_context.run().bodies.size()));

    displayEach(m_scenery, fixedScenery(m_context), layer::scenery);
    for (DrawingItem* piece : m_scenery)
        piece->setCacheMode(session.output == Output::Screen ? QGraphicsItem::DeviceCoordinateCache
                                                             : QGraphicsItem::NoCache);
    std::vector<Drawing> labels = gridLabels(m_context);
    std::ranges::move(stageNotes(m_context), std::back_inserter(labels));
    displayEach(m_labels, std::move(labels), layer::label);
    displayRuler();

    m_stride = 0;
    moveTo(session.playback.time());
}

void StageScene::displayArrows(std::span<const BodyOnStage> bodies)
{
    const Session& session = m_context.session;
    std::vector<std::tuple<const BodyOnStage*, Measure, std::optional<Axis>>> arrows;
    std::optional<std::size_t> aimed;
    for (const BodyOnStage& body : bodies) {
        for (const auto& [option, measure] : {std::pair(Option::AccelerationArrow, Measure::Acceleration),
                                              std::pair(Option::VelocityArrow, Measure::Velocity)}) {
            if (!session.has(option))
                continue;
            if (session.has(Option::Components) && body.body->axes.size() > 1)
                arrows.insert(arrows.end(), {{&body, measure, Axis::X}, {&body, measure, Axis::Y}});
            if (body.index == 0 && measure == Measure::Velocity)
                aimed = arrows.size();
            arrows.emplace_back(&body, measure, std::nullopt);
        }
    }
    resize(m_arrows, arrows.size());
    for (std::size_t index = 0; index < arrows.size(); ++index) {
        const auto& [body, measure, component] = arrows[index];
        m_arrows[index]->display(*body, measure, component);
    }
    m_aimHandle->display(bodies.front(), aimed ? m_arrows[*aimed] : nullptr);
}

void StageScene::displayRuler()
{
    // It may be lost when the stage changes size. After a zoom by hand, an end out of view is on purpose.
    const Session& session = m_context.session;
    const bool isLost = m_ruler && !m_ruler->isInView() && !mouseGrabberItem() && !session.camera.isMovedByHand();
    if (isLost || !session.has(Option::Ruler))
        delete std::exchange(m_ruler, nullptr);
    if (!m_ruler && session.has(Option::Ruler)) {
        m_ruler = new RulerItem(m_context, [this] { return landmarks(); });
        m_ruler->setZValue(layer::ruler);
        addItem(m_ruler);
    }
    if (m_ruler)
        m_ruler->layOut();
}

void StageScene::moveTo(double time)
{
    const auto moveEach = [time](const auto& items) {
        for (StageItem* item : items)
            item->moveTo(time);
    };
    moveEach(m_paths);
    moveEach(m_trails);
    moveEach(m_bodies);
    moveEach(m_arrows);
    m_aimHandle->moveTo(time);
    displayEach(m_movingPieces, movingScenery(m_context, time), layer::movingPiece);
    if (const std::int64_t stride = trail().stride(); stride != std::exchange(m_stride, stride))
        m_strideNote->display(strideNote(m_context, stride));
}

void StageScene::startAfresh()
{
    if (QGraphicsItem* dragged = mouseGrabberItem())
        dragged->ungrabMouse();
    delete std::exchange(m_ruler, nullptr);
}

std::vector<Vec2> StageScene::landmarks() const
{
    std::vector<Vec2> places;
    for (std::size_t index = 0; index < m_context.run().bodies.size(); ++index) {
        const Body& each = m_context.run().bodies[index];
        places.push_back(each.frame.placed(each.trajectory.at(m_context.session.playback.time()).position));
        for (const Dot& dot : trail(index).shown())
            places.push_back(each.frame.placed(dot.position));
    }
    return places;
}

void StageScene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    painter->fillRect(exposed, m_context.theme->card);
    drawGrid(*painter, m_context);
}

} // namespace kinetape
