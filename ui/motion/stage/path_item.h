// The path: solid behind the body and dashed ahead of it.
#pragma once

#include "ui/motion/stage/stage_context.h"

namespace kinetape {

class PathItem : public StageItem {
public:
    using StageItem::StageItem;

    void moveTo(double time) override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    struct Vertex {
        double time = 0;
        QPointF point;
        double along = 0; // pixels from the first vertex, which keeps the dashes still
    };

    void trace();
    void bendTo(double time, QPointF point);
    static Vertex vertexAfter(const Vertex& previous, double time, QPointF point);
    static void stroke(QPainter& painter, std::span<const Vertex> line, const QRectF& exposed, QPen pen);

    Range m_times;
    double m_time = 0;
    std::vector<Vertex> m_vertices;
};

} // namespace kinetape
