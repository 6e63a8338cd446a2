// The path: solid behind the body and dashed ahead of it.
#pragma once

#include "ui/motion/stage/stage_item.h"

namespace kinetape {

class PathItem : public StageItem {
public:
    using StageItem::StageItem;

    void display(const BodyOnStage& body);
    void moveTo(double time) override;

private:
    struct Vertex {
        double time = 0;
        QPointF point;
        double along = 0; // pixels from the first vertex, which keeps the dashes still
    };

    void draw(QPainter& painter, const QRectF& exposedPart) override;
    QRectF areaOf(const Box& places) const;
    void trace();
    void bendTo(double time, QPointF point);
    static Vertex vertexAfter(const Vertex& previous, double time, QPointF point);
    static void stroke(QPainter& painter, std::span<const Vertex> line, const QRectF& exposed, QPen pen);

    std::optional<BodyOnStage> m_body;
    Range m_times;
    double m_time = 0;
    std::vector<Vertex> m_vertices;
};

} // namespace kinetape
