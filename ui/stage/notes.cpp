#include "core/models/model.h"
#include "ui/look/shapes.h"
#include "ui/look/words.h"
#include "ui/stage/backdrop.h"

namespace kinetape {
namespace {

void drawHint(QPainter& painter, const Shot& shot, const QString& hint)
{
    const Pixels px = shot.px;
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    QRectF room(0, px(24), std::min(px(380), shot.frame.width() - px(40)), shot.frame.height());
    room.moveLeft((shot.frame.width() - room.width()) / 2);
    room.setHeight(QFontMetricsF(shot.font).boundingRect(room, flags, hint).height());
    drawPanel(painter, grown(room, px(12)), px(8), shot.theme->accentSoft);
    painter.setFont(shot.font);
    painter.setPen(shot.theme->ink);
    painter.drawText(room, flags, hint);
}

/// Returns the room that its label takes.
QRectF drawTurningPoint(QPainter& painter, const Shot& shot, const Event& event)
{
    const Pixels px = shot.px;
    const Run& run = shot.run();
    const QPointF at = shot.projection.toPixels(event.position);
    const QString text = Words::nameOf(event.kind) + u' ' + Words::valueWithUnit({Measure::Time}, run, event.time);
    const bool aside = run.scenery.body == Body::Jumper;
    const double rise = run.uses(Axis::Y) ? 14 : 50;
    const QLineF leader = aside ? QLineF(at + QPointF(px(10), 0), at + QPointF(px(66), 0))
                                : QLineF(at - QPointF(0, px(8)), at - QPointF(0, px(rise + 8)));
    painter.setPen(QPen(shot.theme->rule, px(1)));
    painter.drawLine(leader);
    painter.setFont(smallType(shot.font));
    painter.setPen(shot.theme->muted);
    const QRectF box = textBox(painter.font(), text, leader.p2() + (aside ? QPointF(px(5), 0) : QPointF(0, px(-2))),
                               aside ? Qt::AlignLeft : Qt::AlignBottom);
    drawLabel(painter, text, box.center(), Qt::AlignCenter);
    return box;
}

/// Beside its path, or beyond its end where lanes are close together. The best comes first.
std::vector<QRectF> placesForLabel(const QFont& font, const QString& text, const Shot& shot, const ShownRun& shown)
{
    const Pixels px = shot.px;
    const Projection projection = shot.projectionOf(shown);
    const Box reach = shown.run->trajectory.bounds().position;
    const bool isUpright = reach.x.size() == 0;
    std::vector<QRectF> places;
    const double pitch =
        (shot.laneOf(shot.runs.back()) - shot.laneOf(shot.runs[shot.runs.size() - 2])).manhattanLength();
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
void drawRunLabel(QPainter& painter, const Shot& shot, const ShownRun& shown, QRegion& taken)
{
    const Pixels px = shot.px;
    painter.setFont(suitedTo(shown.label, smallType(shot.font)));
    painter.setPen(shown.colourIn(*shot.theme));
    const QString text = painter.fontMetrics().elidedText(
        (shown.role == Role::Kept ? shown.badge() + ": " : "") + shown.label, Qt::ElideRight, px.whole(220));
    for (const QRectF& box : placesForLabel(painter.font(), text, shot, shown)) {
        if (shot.frame.contains(box) && (box.bottom() < wallFaces(shot).bottom() || !shown.run->uses(Axis::Y))
            && !taken.intersects(box.toAlignedRect())) {
            taken += box.toAlignedRect();
            painter.fillRect(box.adjusted(0, px(1), 0, px(-1)), shot.theme->card);
            drawLabel(painter, text, box.center(), Qt::AlignCenter);
            return;
        }
    }
}

} // namespace

void drawNotes(QPainter& painter, const Shot& shot)
{
    const Run& run = shot.run();
    if (run.duration() == 0 && run.model->hintWhenInstant)
        drawHint(painter, shot, translated(run.model->hintWhenInstant));

    QRegion taken;
    // Only a run with a single turning point has it named; more would be clutter.
    const EventKind first = run.events.front().kind;
    if (run.events.size() == 2 && (first == EventKind::Apex || first == EventKind::Turn)
        && !shot.has(Option::HideAnswers) && shot.laneOf(shot.runs.back()).isNull())
        taken += drawTurningPoint(painter, shot, run.events.front()).toAlignedRect();
    for (const ShownRun& shown : shot.runs) {
        if (!shown.label.isEmpty() && !shot.has(Option::HideAnswers))
            drawRunLabel(painter, shot, shown, taken);
    }
}

} // namespace kinetape
