#include "ui/motion/stage/notes.h"

#include "ui/look/shapes.h"

#include <QCoreApplication>

namespace kinetape {
namespace {

Drawing hintDrawing(const StageContext& context, const QString& hint)
{
    const Pixels px = context.px;
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    QRectF room(0, px(24), std::min(px(380), context.frame.width() - px(40)), context.frame.height());
    room.moveLeft((context.frame.width() - room.width()) / 2);
    room.setHeight(QFontMetricsF(context.font).boundingRect(room, flags, hint).height());
    return {grown(room, px(12)), [=, &context](QPainter& painter) {
                drawPanel(painter, grown(room, px(12)), px(8), context.theme->accentSoft);
                painter.setFont(context.font);
                painter.setPen(context.theme->ink);
                painter.drawText(room, flags, hint);
            }};
}

/// The name and the time of an event, and a line that leads to its place.
std::vector<Drawing> eventNote(const StageContext& context, const Event& event)
{
    const Pixels px = context.px;
    const BodyOnStage body(context, context.runs.front(), event.body);
    const QPointF at = body.toPixels(event.position);
    const QString text =
        translated(event.kind->name) + u' ' + context.session.disclosure().formatOf({Measure::Time}).amount(event.time);
    const bool aside = body.body->look.sprite != nullptr; // a figure stands above its position
    const double headroom = at.y() - px(10) - QFontMetricsF(smallFont(context.font)).height();
    const double rise = std::clamp(headroom, 0.0, px(body.body->uses(Axis::Y) ? 14 : 50));
    const QLineF leader = aside ? QLineF(at + QPointF(px(10), 0), at + QPointF(px(66), 0))
                                : QLineF(at - QPointF(0, px(8)), at - QPointF(0, rise + px(8)));
    const QRectF box =
        textBox(smallFont(context.font), text, leader.p2() + (aside ? QPointF(px(5), 0) : QPointF(0, px(-2))),
                aside ? Qt::AlignLeft : Qt::AlignBottom);
    const auto drawLeader = [=, theme = context.theme](QPainter& painter) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme->rule, px(1)));
        painter.drawLine(leader);
    };
    return {{grown(QRectF(leader.p1(), leader.p2()).normalized(), px(2)), drawLeader},
            labelDrawing(context, text, box, context.theme->muted)};
}

/// Beside its path, or beyond its end where lanes are close together. The best comes first.
std::vector<QRectF> placesForLabel(const QFont& font, const QString& text, const StageContext& context,
                                   const ShownRun& shown)
{
    const Pixels px = context.px;
    const BodyOnStage body(context, shown, 0);
    const Box reach = shown.run->placesInScene();
    const bool isUpright = reach.x.size() == 0;
    std::vector<QRectF> places;
    const double pitch =
        (context.laneOf(context.runs.back()) - context.laneOf(context.runs[context.runs.size() - 2])).manhattanLength();
    if (pitch > 0 && pitch < px(30)) {
        if (!isUpright)
            places = {textBox(font, text, body.projection.toPixels(Vec2{reach.x.max, reach.y.max}) + QPointF(px(14), 0),
                              Qt::AlignLeft)};
        return places;
    }
    const Range times = body.ticker->trailAround(0);
    for (const double part : {0.5, 0.7, 0.3, 0.85, 0.15, 0.05}) {
        const QPointF point = body.toPixels(body.body->trajectory.at(times.max * part).position);
        places.push_back(isUpright ? textBox(font, text, point + QPointF(px(12), 0), Qt::AlignLeft)
                                   : textBox(font, text, point + QPointF(0, px(7)), Qt::AlignTop));
    }
    return places;
}

/// At the first place that is in view and free of the other notes.
void addRunLabel(std::vector<Drawing>& notes, const StageContext& context, const ShownRun& shown)
{
    const QFont font = withShapingFor(shown.label, smallFont(context.font));
    const QString text = QFontMetrics(font).elidedText(
        (shown.role == Role::Kept ? shown.badge() + ": " : "") + shown.label, Qt::ElideRight, context.px.whole(220));
    const double ground = shown.run->body().uses(Axis::Y) ? context.wallFaces().bottom() : infinity;
    for (const QRectF& box : placesForLabel(font, text, context, shown)) {
        const auto isInTheWay = [&box](const Drawing& note) { return note.area.intersects(box); };
        if (context.frame.contains(box) && box.bottom() < ground && std::ranges::none_of(notes, isInTheWay))
            return notes.push_back(labelDrawing(context, text, box, context.theme->ofRun(shown)));
    }
}

} // namespace

std::vector<Drawing> stageNotes(const StageContext& context)
{
    const Disclosure& disclosure = context.session.disclosure();
    std::vector<Drawing> notes;

    // Only a run with a single turning point has it named; more would be clutter.
    const std::span<const Event> events = disclosure.events();
    if (events.size() == 2 && (events[0].kind == EventKind::Apex || events[0].kind == EventKind::Turn)
        && context.laneOf(context.runs.back()).isNull())
        notes = eventNote(context, events[0]);
    if (const QString hint = disclosure.hint(); !hint.isEmpty())
        notes.push_back(hintDrawing(context, hint));

    // A label stands beside its run's path, so it would show where that goes.
    for (const ShownRun& shown : context.runs) {
        if (!shown.label.isEmpty() && !disclosure.hidesAnswers())
            addRunLabel(notes, context, shown);
    }
    return notes;
}

Drawing strideNote(const StageContext& context, std::int64_t stride)
{
    if (stride == 1)
        return {};
    const QString text = QCoreApplication::translate("Stage", "1 dot in %1 shown").arg(stride);
    return labelDrawing(context, text,
                        textBox(smallFont(context.font), text, context.frame.topRight(), Qt::AlignRight | Qt::AlignTop),
                        context.theme->muted);
}

} // namespace kinetape
