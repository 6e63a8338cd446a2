// The body, with its velocity and acceleration arrows and their components.
#pragma once

#include "ui/look/cached_text.h"
#include "ui/motion/stage/stage_context.h"

namespace kinetape {

class BodyItem : public StageItem {
public:
    BodyItem(const StageContext& context, const ShownRun& shown);

    void moveTo(double time) override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

    QRectF outline() const { return m_layout.outline.translated(m_centre); }
    /// The tip of the launch velocity, while it can be dragged.
    std::optional<QPointF> aimHandle() const;

private:
    struct Arrow {
        Measure measure;
        std::optional<Axis> component;
        SymbolText label;
        QLineF line;
        QPointF labelCentre;
    };

    void addArrows(Measure measure);
    void place(Arrow& arrow) const;
    void draw(QPainter& painter, const Arrow& arrow) const;
    void drawBody(QPainter& painter) const;

    BodyLayout m_layout;
    std::vector<Arrow> m_arrows;
    State m_state;
    QPointF m_centre;
    QRectF m_covered;
};

} // namespace kinetape
