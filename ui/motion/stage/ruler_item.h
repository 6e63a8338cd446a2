// A ruler laid on the stage between two points. It can be dragged as a whole, or by either end.
#pragma once

#include "ui/motion/stage/stage_item.h"

namespace kinetape {

using RulerEnds = std::array<Vec2, 2>;

class RulerItem : public DraggableItem {
public:
    /// Gives the places in the scene that an end clings to.
    using Landmarks = std::function<std::vector<Vec2>()>;

    /// It starts across the upper part of the view, with a round length.
    RulerItem(const StageContext& context, Landmarks landmarks);

    const RulerEnds& ends() const { return m_ends; }
    void setEnd(std::size_t end, Vec2 place);
    /// Catches up with the camera.
    void layOut();
    bool isInView() const;
    /// Its length, and its two components if it is slanted.
    QString reading() const;

    QPainterPath shape() const override;

private:
    class EndItem;

    void draw(QPainter& painter, const QRectF& exposed) override;
    void dragTo(const Drag& drag) override;
    /// From left to right, so that its numbers are never upside down.
    QLineF edge() const;
    QTransform alongEdge() const { return QTransform().translate(edge().x1(), edge().y1()).rotate(-edge().angle()); }
    /// The part of its strip that is in view, in the pixels of `alongEdge`.
    QRectF strip() const;
    QRectF readingBox() const;
    Vec2 snapped(QPointF point, Vec2 otherEnd) const;

    Landmarks m_landmarks;
    RulerEnds m_ends;
    std::array<EndItem*, 2> m_handles{}; // its children
};

} // namespace kinetape
