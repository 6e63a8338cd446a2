// The ticker dots so far, at their true positions, and hollow on the way back.
#pragma once

#include "ui/motion/stage/stage_item.h"

namespace kinetape {

class TrailItem : public StageItem {
public:
    using StageItem::StageItem;

    void display(const BodyOnStage& body);
    void moveTo(double time) override;

    std::span<const Dot> shown() const { return std::span(m_dots.list).first(m_dotsShown); }
    /// One dot in this many is drawn.
    std::int64_t stride() const { return m_dots.stride; }

private:
    void draw(QPainter& painter, const QRectF& exposed) override;
    QRectF areaOf(std::span<const Dot> dots) const;

    std::optional<BodyOnStage> m_body;
    Range m_times;
    Dots m_dots;
    std::size_t m_dotsShown = 0;
};

} // namespace kinetape
