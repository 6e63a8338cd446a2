// The ticker dots so far, at their true positions, and hollow on the way back.
#pragma once

#include "ui/motion/stage/stage_context.h"

#include <QCoreApplication>

namespace kinetape {

class TrailItem : public StageItem {
    Q_DECLARE_TR_FUNCTIONS(TrailItem)

public:
    using StageItem::StageItem;

    void moveTo(double time) override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

    std::span<const Dot> shown() const { return std::span(m_dots.list).first(m_dotsShown); }

private:
    QRectF boxOf(const Dot& dot) const;

    Range m_times;
    Dots m_dots;
    std::size_t m_dotsShown = 0;
};

} // namespace kinetape
