#include "core/models/model.h"
#include "ui/look/shapes.h"
#include "ui/look/words.h"
#include "ui/motion/stage/backdrop.h"

namespace kinetape {
namespace {

void drawHint(QPainter& painter, const StageContext& context, const QString& hint)
{
    const Pixels px = context.px;
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    QRectF room(0, px(24), std::min(px(380), context.frame.width() - px(40)), context.frame.height());
    room.moveLeft((context.frame.width() - room.width()) / 2);
    room.setHeight(QFontMetricsF(context.font).boundingRect(room, flags, hint).height());
    drawPanel(painter, grown(room, px(12)), px(8), context.theme->accentSoft);
    painter.setFont(context.font);
    painter.setPen(context.theme->ink);
    painter.drawText(room, flags, hint);
}

/// Returns the room that its label takes.
QRectF drawTurningPoint(QPainter& painter, const StageContext& context, const Event& event)
{
    const Pixels px = context.px;
    const Run& run = context.run();
    const QPointF at = context.projection.toPixels(event.position);
    const QString text = Words::nameOf(event.kind) + u' ' + Words::valueWithUnit({Measure::Time}, run, event.time);
    const bool aside = run.scenery.body == Body::Jumper;
    const double rise = run.uses(Axis::Y) ? 14 : 50;
    const QLineF leader = aside ? QLineF(at + QPointF(px(10), 0), at + QPointF(px(66), 0))
                                : QLineF(at - QPointF(0, px(8)), at - QPointF(0, px(rise + 8)));
    painter.setPen(QPen(context.theme->rule, px(1)));
    painter.drawLine(leader);
    painter.setFont(smallFont(context.font));
    painter.setPen(context.theme->muted);
    const QRectF box = textBox(painter.font(), text, leader.p2() + (aside ? QPointF(px(5), 0) : QPointF(0, px(-2))),
                               aside ? Qt::AlignLeft : Qt::AlignBottom);
    drawLabel(painter, text, box.center(), Qt::AlignCenter);
    return box;
}

/// Beside its path, or beyond its end where lanes are close together. The best comes first.
std::vector<QRectF> placesForLabel(const QFont& font, const QString& text, const StageContext& context,
                                   const ShownRun& shown)
{
    const Pixels px = context.px;
    const Projection projection = context.projectionOf(shown);
    const Box reach = shown.run->trajectory.bounds().position;
    const bool isUpright = reach.x.size() == 0;
    std::vector<QRectF> places;
    const double pitch =
        (context.laneOf(context.runs.back()) - context.laneOf(context.runs[context.runs.size() - 2])).manhattanLength();
    if (pitch > 0 && pitch < px(30)) {
        if (!isUpright)
            places = {textBox(font, text, projection.toPixels(Vec2{reach.x.max, reach.y.max}) + QPointF(px(14), 0),
                              Qt::AlignLeft)};
        return places;
    }
    const Range times = shown.ticker->trailAround(0);
    for (const double part : {0.5, 0.7, 0.3, 0.85, 0.15, 0.05}) {
        const QPointF point = projection.toPixels(shown.run->trajectory.at(times.max * part).position);
        places.push_back(isUpright ? textBox(font, text, point + QPointF(px(12), 0), Qt::AlignLeft)
                                   : textBox(font, text, point + QPointF(0, px(7)), Qt::AlignTop));
    }
    return places;
}

/// At the first place that is in view and free.
void drawRunLabel(QPainter& painter, const StageContext& context, const ShownRun& shown, QRegion& taken)
{
    const Pixels px = context.px;
    painter.setFont(suitedTo(shown.label, smallFont(context.font)));
    painter.setPen(shown.colourIn(*context.theme));
    const QString text = painter.fontMetrics().elidedText(
        (shown.role == Role::Kept ? shown.badge() + ": " : "") + shown.label, Qt::ElideRight, px.whole(220));
    for (const QRectF& box : placesForLabel(painter.font(), text, context, shown)) {
        if (context.frame.contains(box) && (box.bottom() < wallFaces(context).bottom() || !shown.run->uses(Axis::Y))
            && !taken.intersects(box.toAlignedRect())) {
            taken += box.toAlignedRect();
            painter.fillRect(box.adjusted(0, px(1), 0, px(-1)), context.theme->card);
            drawLabel(painter, text, box.center(), Qt::AlignCenter);
            return;
        }
    }
}

} // namespace

void drawNotes(QPainter& painter, const StageContext& context)
{
    const Run& run = context.run();
    if (run.duration() == 0 && run.model->hintWhenInstant)
        drawHint(painter, context, translated(run.model->hintWhenInstant));

    QRegion taken;
    // Only a run with a single turning point has it named; more would be clutter.
    const EventKind first = run.events.front().kind;
    if (run.events.size() == 2 && (first == EventKind::Apex || first == EventKind::Turn)
        && !context.has(Option::HideAnswers) && context.laneOf(context.runs.back()).isNull())
        taken += drawTurningPoint(painter, context, run.events.front()).toAlignedRect();
    for (const ShownRun& shown : context.runs) {
        if (!shown.label.isEmpty() && !context.has(Option::HideAnswers))
            drawRunLabel(painter, context, shown, taken);
    }
}

} // namespace kinetape
