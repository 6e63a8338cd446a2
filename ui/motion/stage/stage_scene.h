// The picture of the runs at one time, for the screen or any other paint device.
#pragma once

#include "ui/motion/stage/body_item.h"
#include "ui/motion/stage/trail_item.h"

#include <QGraphicsScene>

namespace kinetape {

class StageScene : public QGraphicsScene {
    Q_OBJECT

public:
    explicit StageScene(QObject* parent = nullptr);

    void stage(StageContext context, double time);
    void moveTo(double time);

    /// Those of the first run.
    const BodyItem& body() const { return *m_body; }
    const TrailItem& trail() const { return *m_trail; }

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    template <typename Item> Item* add(const ShownRun& shown, auto... more);

    StageContext m_context;
    std::vector<StageItem*> m_items;
    BodyItem* m_body = nullptr;
    TrailItem* m_trail = nullptr;
};

} // namespace kinetape
