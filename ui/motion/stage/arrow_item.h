// A body's velocity or acceleration, or one component of it, and the handle that aims a launch.
#pragma once

#include "ui/look/cached_text.h"
#include "ui/motion/stage/stage_item.h"

namespace kinetape {

class ArrowItem : public StageItem {
public:
    using StageItem::StageItem;

    void display(const BodyOnStage& body, Measure measure, std::optional<Axis> component);
    void moveTo(double time) override;

    /// Null where there is nothing to draw.
    QLineF line() const { return m_line; }

private:
    void draw(QPainter& painter, const QRectF& exposed) override;

    std::optional<BodyOnStage> m_body;
    Measure m_measure = Measure::Velocity;
    std::optional<Axis> m_component;
    SymbolText m_label;
    QLineF m_line;
    QPointF m_labelCentre;
};

/// The ring at the tip of the velocity, which can be dragged at the start.
class AimHandleItem : public DraggableItem {
public:
    explicit AimHandleItem(const StageContext& context) : DraggableItem(context, Qt::OpenHandCursor) {}

    /// Without an arrow there is no handle.
    void display(const BodyOnStage& body, const ArrowItem* velocity);
    void moveTo(double time) override;
    QPainterPath shape() const override;

    std::optional<QPointF> tip() const { return m_tip; }

private:
    void draw(QPainter& painter, const QRectF& exposed) override;
    void beginDrag() override;
    void dragTo(const Drag& drag) override;
    QRectF bodyOutline() const
    {
        return m_body->layout.outline.translated(m_body->toPixels(m_body->stateAt(0).position));
    }

    std::optional<BodyOnStage> m_body;
    const ArrowItem* m_arrow = nullptr;
    std::optional<QPointF> m_tip;
    Vec2 m_velocityAtPress;
};

} // namespace kinetape
