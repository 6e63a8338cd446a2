#include "ui/stage/stage_scene.h"

#include "ui/stage/backdrop.h"
#include "ui/stage/paddle_item.h"
#include "ui/stage/path_item.h"
#include "ui/stage/ruler.h"

#include <QPainter>

namespace kinetape {

StageScene::StageScene(QObject* parent) : QGraphicsScene(parent)
{
    setItemIndexMethod(NoIndex);
}

template <typename Item> Item* StageScene::add(const ShownRun& shown, auto... more)
{
    auto* item = new Item(m_shot, shown, more...);
    addItem(item);
    m_items.push_back(item);
    return item;
}

void StageScene::stage(Shot shot, double time)
{
    clear();
    m_items.clear();
    m_shot = std::move(shot);
    setSceneRect(m_shot.frame);

    // Backwards, so that the first run is drawn on top.
    for (auto shown = m_shot.runs.rbegin(); shown != m_shot.runs.rend(); ++shown) {
        if (m_shot.has(Option::Path) || shown->role == Role::Vacuum)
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
    painter->fillRect(exposed, m_shot.theme->card);
    drawGrid(*painter, m_shot);
    drawScenery(*painter, m_shot);
    drawGridLabels(*painter, m_shot);
    drawNotes(*painter, m_shot);
    if (m_shot.ruler)
        drawRuler(*painter, m_shot, *m_shot.ruler);
}

} // namespace kinetape
