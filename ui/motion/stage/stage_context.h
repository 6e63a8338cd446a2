// Everything that the stage's picture depends on, except the time.
#pragma once

#include "ui/look/theme.h"
#include "ui/state/body_layout.h"
#include "ui/state/session.h"

namespace kinetape {

struct StageContext {
    Session& session;
    std::vector<ShownRun> runs;
    Projection projection;
    QRectF frame; // the scene is in pixels, so lines and type keep their size at any zoom
    QFont font;
    const Theme* theme = &Theme::light();
    Pixels px;

    const Run& run() const { return *runs.front().run; }
    QPointF laneOf(const ShownRun& shown) const { return laneOffset(runs, shown, frame.size(), px); }
    /// Of the main run's first body, from its position.
    QRectF bodyOutline() const { return BodyLayout(run().body(), projection.scale, px).outline; }
    /// A box in pixels, as far as it is in view or nearly so.
    QRectF nearView(const Box& box) const;
    /// Where the walls' faces are drawn: as far outside their true places as the body is wide, so that it touches one
    /// at the instant when its position reaches it. A side without a wall lies outside the frame.
    QRectF wallFaces() const;
};

/// One body of one of the runs, and where it is drawn.
struct BodyOnStage {
    BodyOnStage(const StageContext& context, const ShownRun& ofRun, std::size_t place);

    bool isMain() const { return shown.role == Role::Main; }
    /// The twin, like a game, shows each frame until the next. A run that has ended waits at rest for a longer one.
    State stateAt(double time) const;
    /// From the body's own frame.
    QPointF toPixels(Vec2 position) const { return projection.toPixels(body->frame.placed(position)); }
    /// What the stage shows of its path and its dots while the playhead is at a time.
    Range trailAround(double time, bool isWhole) const;

    ShownRun shown;
    std::size_t index;
    const Body* body;
    const Ticker* ticker;
    Projection projection; // with its lane
    BodyLayout layout;
};

inline QRectF grown(const QRectF& rect, double margin)
{
    return rect.adjusted(-margin, -margin, margin, margin);
}

inline QRectF squareAround(QPointF centre, double reach)
{
    return grown({centre, centre}, reach);
}

} // namespace kinetape
