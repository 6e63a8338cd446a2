// A body. A click on one of the main run's plays the run, and at the start the first can be dragged to another place.
#pragma once

#include "ui/motion/stage/stage_item.h"

namespace kinetape {

class BodyItem : public DraggableItem {
public:
    explicit BodyItem(const StageContext& context) : DraggableItem(context, Qt::PointingHandCursor) {}

    void display(const BodyOnStage& body);
    void moveTo(double time) override;

    /// Where its position is drawn.
    QPointF centre() const { return m_centre; }
    QRectF outline() const;

private:
    void draw(QPainter& painter, const QRectF& exposed) override;
    void click() override { m_context.session.playback.play(); }
    void beginDrag() override;
    void dragTo(const Drag& drag) override;

    std::optional<BodyOnStage> m_body;
    State m_state;
    QPointF m_centre;
    std::optional<Vec2> m_startAtPress; // none while a drag pans the stage instead
};

/// Hands the changes from a drag on to the model on show, rounded as its sliders would have them.
void changeByHandle(Document& document, const Settings& changes);

} // namespace kinetape
