#include "ui/motion/stage/stage_scene.h"

#include "ui/motion/stage/backdrop.h"
#include "ui/motion/stage/paddle_item.h"
#include "ui/motion/stage/path_item.h"
#include "ui/motion/stage/ruler.h"

#include <QPainter>

namespace kinetape {

StageScene::StageScene(QObject* parent) : QGraphicsScene(parent)
{
    setItemIndexMethod(NoIndex);
}

template <typename Item> Item* StageScene::add(const ShownRun& shown, auto... more)
{
    auto* item = new Item(m_context, shown, more...);
    addItem(item);
    m_items.push_back(item);
    return item;
}

void StageScene::stage(StageContext context, double time)
{
    clear();
    m_items.clear();
    m_context = std::move(context);
    setSceneRect(m_context.frame);

    // Backwards, so that the first run is drawn on top.
    for (auto shown = m_context.runs.rbegin(); shown != m_context.runs.rend(); ++shown) {
        if (m_context.has(Option::Path) || shown->role == Role::Vacuum)
            add<PathItem>(*shown);
        if (shown->role == Role::Vacuum)
            continue;
        m_trail = add<TrailItem>(*shown);
        const auto& paddles = shown->run->scenery.paddles;
        for (std::size_t index = 0; shown->role == Role::Main && paddles && index < paddles(0).size(); ++index)
            add<PaddleItem>(*shown, index);
        m_body = add<BodyItem>(*shown);
    }
    moveTo(time);
    update();
}

void StageScene::moveTo(double time)
{
    for (StageItem* item : m_items)
        item->moveTo(time);
}

void StageScene::drawBackground(QPainter* painter, const QRectF& exposed)
{
    painter->fillRect(exposed, m_context.theme->card);
    drawGrid(*painter, m_context);
    drawScenery(*painter, m_context);
    drawGridLabels(*painter, m_context);
    drawNotes(*painter, m_context);
    if (m_context.ruler)
        drawRuler(*painter, m_context, *m_context.ruler);
}

} // namespace kinetape
