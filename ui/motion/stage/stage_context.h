// Everything that the stage's picture depends on, except the time.
#pragma once

#include "ui/look/theme.h"
#include "ui/state/framing.h"

#include <QGraphicsItem>

namespace kinetape {

using RulerEnds = std::array<Vec2, 2>;

struct StageContext {
    std::vector<ShownRun> runs;
    Lesson lesson;
    Projection projection;
    QRectF frame; // the scene is in pixels, so lines and type keep their size at any zoom
    QFont font;
    const Theme* theme = &Theme::light();
    Pixels px;
    std::optional<RulerEnds> ruler;

    const Run& run() const { return *runs.front().run; }
    QPointF laneOf(const ShownRun& shown) const { return laneOffset(runs, shown, frame.size(), px); }
    Projection projectionOf(const ShownRun& shown) const
    {
        Projection shifted = projection;
        shifted.origin += laneOf(shown);
        return shifted;
    }

    bool has(Option option) const { return lesson.has(option); }
};

/// One moving part of the picture of one run. Each repaints only what a step in time has changed.
class StageItem : public QGraphicsItem {
public:
    StageItem(const StageContext& context, const ShownRun& shown)
        : m_context(context), m_shown(shown), m_run(*shown.run), m_ticker(*shown.ticker),
          m_projection(context.projectionOf(shown))
    {
        setFlag(ItemUsesExtendedStyleOption);
        setAcceptedMouseButtons(Qt::NoButton);
    }

    QRectF boundingRect() const override { return m_context.frame; }
    virtual void moveTo(double time) = 0;

protected:
    /// An empty area would make `update` repaint everything.
    void touch(const QRectF& area)
    {
        if (const QRectF inView = area & m_context.frame; !inView.isEmpty())
            update(inView);
    }

    const StageContext& m_context;
    const ShownRun& m_shown;
    const Run& m_run;
    const Ticker& m_ticker;
    const Projection m_projection;
};

inline QRectF grown(const QRectF& rect, double margin)
{
    return rect.adjusted(-margin, -margin, margin, margin);
}

/// Unlike QRectF::intersects, this is true of a level or upright line too.
inline bool overlap(const QRectF& a, const QRectF& b)
{
    return a.left() <= b.right() && b.left() <= a.right() && a.top() <= b.bottom() && b.top() <= a.bottom();
}

} // namespace kinetape
