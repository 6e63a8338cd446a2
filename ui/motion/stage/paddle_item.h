// A court's paddles, each standing where the ball's edge meets it.
#pragma once

#include "ui/motion/stage/stage_context.h"

namespace kinetape {

class PaddleItem : public StageItem {
public:
    /// `index` is the paddle's place in the scenery's list.
    PaddleItem(const StageContext& context, const ShownRun& shown, std::size_t index)
        : StageItem(context, shown), m_index(index)
    {
    }

    void moveTo(double time) override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    std::size_t m_index;
    QRectF m_box;
};

} // namespace kinetape
