#include "ui/plot/plot.h"

#include "core/analysis/curve.h"
#include "ui/look/shapes.h"

namespace kinetape {
namespace {

bool hasSpikes(const Curve& curve)
{
    const auto jumps = [](const Event& event) { return event.before != event.after; };
    return curve.isMain && curve.quantity.measure == Measure::Acceleration
        && std::ranges::any_of(curve.run->events, jumps);
}

} // namespace

Plot::Plot(const Axes& frame, std::vector<Curve> allCurves) : Axes(frame), curves(std::move(allCurves))
{
    Range taken;
    for (const Curve& curve : curves)
        taken.include(rangeOf(curve.quantity, *curve.run));
    const bool spiked = std::ranges::any_of(curves, hasSpikes);
    if (spiked) // spikes point both up and down
        taken = {-taken.magnitude(), taken.magnitude()};
    values = roundAxis(taken, valueIntervals());

    // A level curve would be lost along the edge, and spikes need room for their labels.
    if (!curves.empty() && curves.front().quantity.measure == Measure::Acceleration) {
        const double room = values.range.size() * std::min(0.35, px(spiked ? 22 : 12) / area.height());
        values.range = {values.range.min - room, values.range.max + room};
    }
    placeLabels();
}

std::vector<Vec2> Plot::sample(const Curve& curve, Range between) const
{
    const Range shown{std::max(between.min, times.range.min),
                      std::min({between.max, times.range.max, curve.run->duration()})};
    if (shown.size() < 0)
        return {};
    return sampleCurve(curve.quantity, *curve.run, shown,
                       {times.range.size() / area.width(), values.range.size() / area.height()});
}

std::vector<Curve> Plot::components() const
{
    std::vector<Curve> list;
    std::ranges::copy_if(curves, std::back_inserter(list),
                         [](const Curve& curve) { return curve.isMain && curve.quantity.isComponent(); });
    return list;
}

void Plot::placeLabels()
{
    QRegion taken;
    for (const Curve& curve : curves) {
        if (curve.label.isEmpty() || curve.run->duration() < times.range.min)
            continue;
        const QPointF end = pointOn(curve, std::min(curve.run->duration(), times.range.max));
        QRectF box = textBox(labelFont(), curve.label, end + QPointF(px(3), 0), Qt::AlignLeft);
        if (box.right() > size.width())
            box.moveBottomRight({size.width(), std::max(box.height(), end.y() - px(2))});
        if (taken.intersects(box.toAlignedRect()))
            continue;
        taken += box.adjusted(0, px(2), 0, px(-2)).toRect();
        m_labels.push_back({std::min(curve.run->duration(), times.range.max), curve.label, box, curve.pen.color()});
    }
}

QRegion Plot::labelsEnding(Range between) const
{
    QRegion region;
    for (const Label& label : m_labels) {
        if (between.contains(label.time))
            region += label.box.toAlignedRect();
    }
    return region;
}

void Plot::drawCurveLabels(QPainter& painter, double time, const QRectF& exposed) const
{
    for (const Label& label : m_labels) {
        if (label.time <= time && label.box.intersects(exposed)) {
            painter.setFont(labelFont());
            painter.setPen(label.colour);
            drawLabel(painter, label.text, label.box.center(), Qt::AlignCenter);
        }
    }
}

} // namespace kinetape
