#include "ui/plot/spikes.h"

#include "core/motion/instant.h"
#include "core/text/numbers.h"
#include "ui/look/shapes.h"

namespace kinetape {
namespace {

QFont spikeFont(const Plot& plot)
{
    return scaled(plot.font, 11.0 / 12);
}

/// The impacts on one axis that push one way, a few pixels apart at least.
std::vector<Event> distinctImpacts(const Plot& plot, const Curve& curve, int direction)
{
    const Axis axis = curve.quantity.axis;
    std::span<const Event> events = curve.run->events;
    events = events.subspan(eventsBefore(events, plot.times.range.min).size());
    std::vector<Event> impacts;
    for (int misses = 0; !events.empty() && events.front().time <= plot.times.range.max;) {
        const Event& event = events.front();
        const bool wanted = event.body == curve.quantity.body && signOf(event.jump(axis)) == direction;
        if (wanted)
            impacts.push_back(event);
        // A crowd of other events is skipped a pixel at a time, not walked.
        const double skip = wanted ? plot.px(7) : ++misses % 16 == 0 ? 1 : 0;
        events = skip > 0 ? eventsAfter(events, plot.timeAt(plot.xOf(event.time) + skip)) : events.subspan(1);
    }
    return impacts;
}

Spike spikeFor(const Plot& plot, const Curve& curve, const Event& impact, bool crowded)
{
    const Axis axis = curve.quantity.axis;
    const double change = impact.jump(axis);
    const QPointF tip(plot.xOf(impact.time),
                      change > 0 ? plot.area.top() + plot.px(13) : plot.area.bottom() - plot.px(13));
    const QString label = (change > 0 ? "Δv +" : "Δv ") + formatNumber(change, Digits::significant(3, change));
    QRectF box = textBox(spikeFont(plot), label, tip, change > 0 ? Qt::AlignBottom : Qt::AlignTop);
    box.moveLeft(std::max(plot.area.left(), std::min(box.left(), plot.size.width() - box.width())));
    QPen pen = curve.pen;
    pen.setWidthF(crowded ? 1 : plot.px(1.4));
    return {impact.time, {{tip.x(), plot.yOf(0)}, tip}, pen, label, box, plot.theme->textBeside(curve.pen.color())};
}

/// Whether a spike is one of two at almost the same time, on a plot tall enough to label both.
bool isOneOfClosePair(const Spike& spike, const std::vector<Spike>& all, const Plot& plot)
{
    const auto isNear = [&](const Spike& other, double reach) {
        return QLineF(other.line.p2(), spike.line.p2()).length() < plot.px(reach);
    };
    return plot.area.height() > plot.px(120)
        && std::ranges::count_if(all, [&](const Spike& other) { return isNear(other, 40); }) == 2
        && std::ranges::count_if(all, [&](const Spike& other) { return isNear(other, 12); }) == 2;
}

} // namespace

QRectF Spike::covered(Pixels px) const
{
    return QRectF(line.p1(), line.p2()).normalized().adjusted(px(-5), -1, px(5), 1) | labelBox;
}

std::vector<Spike> spikesOf(const Plot& plot)
{
    std::vector<Spike> spikes;
    for (const Curve& curve : plot.components()) {
        if (curve.quantity.measure != Measure::Acceleration)
            continue;
        for (const int direction : {1, -1}) {
            const std::vector<Event> impacts = distinctImpacts(plot, curve, direction);
            for (const Event& impact : impacts)
                spikes.push_back(spikeFor(plot, curve, impact, impacts.size() > 10));
        }
    }

    QRegion labelled;
    for (Spike& spike : spikes) {
        if (labelled.intersects(spike.labelBox.toAlignedRect())
            && isOneOfClosePair(spike, spikes, plot)) // try a second row
            spike.labelBox.translate(0, -signOf(spike.line.dy()) * plot.px(24));
        if (labelled.intersects(spike.labelBox.toAlignedRect()))
            spike.labelBox = {};
        else
            labelled += spike.labelBox.adjusted(plot.px(-6), 0, plot.px(6), 0).toAlignedRect();
    }
    return spikes;
}

void drawSpikes(QPainter& painter, const Plot& plot, const std::vector<Spike>& spikes, const QRect& exposed,
                Range faint)
{
    const auto isShown = [&](const Spike& spike) {
        return !precedes(faint.max, spike.time) && spike.covered(plot.px).intersects(exposed);
    };
    for (const Spike& spike : spikes) {
        if (!isShown(spike))
            continue;
        painter.setOpacity(precedes(faint.min, spike.time) ? 1.5 * futureOpacity : 1);
        drawArrow(painter, spike.line, spike.pen);
        painter.setOpacity(1);
    }
    for (const Spike& spike : spikes) {
        if (spike.labelBox.isEmpty() || !isShown(spike))
            continue;
        painter.fillRect(spike.labelBox, plot.theme->card);
        painter.setFont(spikeFont(plot));
        painter.setPen(spike.labelColour);
        drawLabel(painter, spike.label, spike.labelBox.center(), Qt::AlignCenter);
    }
}

} // namespace kinetape
