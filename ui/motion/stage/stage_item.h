// What the items of the stage have in common. Each stands where it draws, and repaints only itself.
#pragma once

#include "ui/motion/stage/stage_context.h"

#include <QCursor>
#include <QGraphicsItem>

namespace kinetape {

class StageItem : public QGraphicsItem {
public:
    explicit StageItem(const StageContext& context);

    QRectF boundingRect() const final { return {{}, m_size}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) final;

    virtual void moveTo(double /*time*/) {}

protected:
    // These three work in the pixels of the stage.

    /// Moves and sizes the item to cover as much of an area as is in view, and repaints it.
    void setArea(const QRectF& area);
    void repaint(const QRectF& part);
    virtual void draw(QPainter& painter, const QRectF& exposed) = 0;

    const StageContext& m_context;

private:
    QSizeF m_size;
};

/// An item that takes the left button. A press that hardly moves is a click.
class DraggableItem : public StageItem {
public:
    DraggableItem(const StageContext& context, Qt::CursorShape cursor);

protected:
    struct Drag {
        QPointF point;
        QPointF step; // since the last move
        QPointF sinceStart;
    };

    /// How far from a handle a press still takes it, which is enough for a finger.
    double reach() const { return m_context.px(20); }

    virtual void click() {}
    virtual void beginDrag() {}
    virtual void dragTo(const Drag& drag) = 0;

    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;

private:
    QPointF m_start;
    std::optional<QPointF> m_last; // none until the press has become a drag
};

/// Something that stands still, such as a wall or a label.
struct Drawing {
    QRectF area;
    std::function<void(QPainter&)> draw;
};

class DrawingItem : public StageItem {
public:
    using StageItem::StageItem;

    void display(Drawing drawing);

private:
    void draw(QPainter& painter, const QRectF& exposed) override;

    std::function<void(QPainter&)> m_draw;
};

/// Text in a box of the card's colour.
Drawing labelDrawing(const StageContext& context, const QString& text, const QRectF& box, const QColor& colour);

} // namespace kinetape
