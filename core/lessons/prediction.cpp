#include "core/lessons/prediction.h"

#include "core/analysis/curve.h"
#include "core/text/numbers.h"

namespace kinetape {

SketchFrame::SketchFrame(Quantity quantity, const Run& run)
    : seconds(std::max(1e-3, std::min(run.duration(), readableSpan(run))))
{
    const auto rangeOn = [&](Axis axis) {
        return rangeOf({quantity.measure, axis}, run, {0, std::min(seconds, run.duration())});
    };
    Range taken = rangeOn(quantity.axis);
    if (quantity.measure != Measure::Position) {
        const double reach = taken.magnitude() > 1e-9
                               ? taken.magnitude()
                               : std::max(rangeOn(Axis::X).magnitude(), rangeOn(Axis::Y).magnitude());
        taken = {-reach, reach};
    }
    values = roundAxis({taken.min * 1.1, taken.max * 1.1}, 7);
}

std::size_t SketchFrame::columnAt(double time) const
{
    return static_cast<std::size_t>(std::lround(std::clamp(time / seconds, 0.0, 1.0) * (Sketch().size() - 1)));
}

void SketchFrame::stroke(Sketch& sketch, Vec2 from, Vec2 to) const
{
    const auto start = static_cast<double>(columnAt(from.x));
    const auto end = static_cast<double>(columnAt(to.x));
    for (std::size_t column = columnAt(std::min(from.x, to.x)); column <= columnAt(std::max(from.x, to.x)); ++column) {
        const double part = start == end ? 1 : (static_cast<double>(column) - start) / (end - start);
        sketch.at(column) = values.range.clamp(std::lerp(from.y, to.y, part));
    }
}

Message Throw::verdict() const
{
    if (hits())
        return {QT_TRANSLATE_NOOP("Core", "A hit!")};
    const double miss = std::abs(landed - target);
    return {landed < target ? QT_TRANSLATE_NOOP("Core", "%1 m short.") : QT_TRANSLATE_NOOP("Core", "%1 m too far."),
            {formatNumber(miss, Digits::significant(3, miss))}};
}

} // namespace kinetape
