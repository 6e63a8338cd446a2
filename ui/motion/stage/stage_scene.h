// The items that picture the runs. They stay from one run to the next, so that a drag goes on while it changes the run.
#pragma once

#include "ui/motion/stage/arrow_item.h"
#include "ui/motion/stage/body_item.h"
#include "ui/motion/stage/path_item.h"
#include "ui/motion/stage/ruler_item.h"
#include "ui/motion/stage/trail_item.h"

#include <QGraphicsScene>

namespace kinetape {

class StageScene : public QGraphicsScene {
    Q_OBJECT

public:
    StageScene(Session& session, QObject* parent);

    /// Catches up with the runs and the camera.
    void display(const QRectF& frame, const QFont& font, const Theme& theme);
    void moveTo(double time);
    /// Ends any drag, and lays the ruler afresh at the next `display`.
    void startAfresh();

    /// By their place in the main run.
    const BodyItem& body(std::size_t index = 0) const { return *m_bodies.at(index); }
    const TrailItem& trail(std::size_t index = 0) const { return *m_trails.at(index); }
    const AimHandleItem& aimHandle() const { return *m_aimHandle; }
    /// Null while it is switched off.
    RulerItem* ruler() const { return m_ruler; }
    /// Where the main run's first body is, and then the dots and the other bodies.
    std::vector<Vec2> landmarks() const;

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    /// Adds or deletes items until there are that many.
    template <typename Item> void resize(std::vector<Item*>& items, std::size_t count);
    template <typename Item>
    void displayEach(std::vector<Item*>& items, const std::vector<BodyOnStage>& bodies, double z);
    void displayEach(std::vector<DrawingItem*>& items, std::vector<Drawing> drawings, double z);
    void displayArrows(std::span<const BodyOnStage> bodies);
    void displayRuler();

    StageContext m_context;
    std::vector<DrawingItem*> m_scenery;
    std::vector<DrawingItem*> m_movingPieces;
    std::vector<DrawingItem*> m_labels;
    std::vector<PathItem*> m_paths;
    std::vector<TrailItem*> m_trails;
    std::vector<BodyItem*> m_bodies;
    std::vector<ArrowItem*> m_arrows;
    AimHandleItem* m_aimHandle;
    DrawingItem* m_strideNote;
    std::int64_t m_stride = 0;
    RulerItem* m_ruler = nullptr;
};

} // namespace kinetape
