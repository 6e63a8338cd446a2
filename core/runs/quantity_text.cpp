#include "core/runs/quantity_text.h"

namespace kinetape {

QString nameOf(Quantity quantity)
{
    const auto byAxis = [quantity](Text horizontal, Text vertical) {
        return translated(quantity.axis == Axis::X ? horizontal : vertical);
    };
    switch (quantity.measure) {
    case Measure::Time: return translated(QT_TRANSLATE_NOOP("Core", "time"));
    case Measure::Position:
        return byAxis(QT_TRANSLATE_NOOP("Core", "horizontal position"), QT_TRANSLATE_NOOP("Core", "height"));
    case Measure::Velocity:
        return byAxis(QT_TRANSLATE_NOOP("Core", "horizontal velocity"), QT_TRANSLATE_NOOP("Core", "vertical velocity"));
    case Measure::Acceleration:
        return byAxis(QT_TRANSLATE_NOOP("Core", "horizontal acceleration"),
                      QT_TRANSLATE_NOOP("Core", "vertical acceleration"));
    case Measure::Speed: return translated(QT_TRANSLATE_NOOP("Core", "speed"));
    case Measure::Displacement: return translated(QT_TRANSLATE_NOOP("Core", "displacement"));
    case Measure::KineticEnergy: return translated(QT_TRANSLATE_NOOP("Core", "kinetic"));
    case Measure::PotentialEnergy: return translated(QT_TRANSLATE_NOOP("Core", "potential"));
    case Measure::TotalEnergy: return translated(QT_TRANSLATE_NOOP("Core", "total"));
    case Measure::Distance: break;
    }
    return translated(QT_TRANSLATE_NOOP("Core", "distance"));
}

Symbol symbolOf(Quantity quantity, const Run& run)
{
    const QString body = run.bodies.size() > 1 ? QString::number(quantity.body + 1) : QString();
    const QString axis(quantity.axis == Axis::X ? u'x' : u'y');
    const QString subscript = run.bodies[quantity.body].axes.size() > 1 ? body + axis : body;
    switch (quantity.measure) {
    case Measure::Time: return {"t"};
    case Measure::Position: return {axis, body};
    case Measure::Velocity: return {"v", subscript};
    case Measure::Acceleration: return {"a", subscript};
    default: return {.word = (nameOf(quantity) + u' ' + body).trimmed()};
    }
}

QuantityFormat::QuantityFormat(Quantity written, const Run& run)
    : quantity(written), name(nameOf(written)), symbol(symbolOf(written, run))
{
    if (run.bodies.size() > 1 && quantity.measure != Measure::Time)
        name += " (" + translated(run.bodies[quantity.body].name) + ')';

    // A small motion far from zero needs the digits of the motion.
    const Range values = rangeOf(quantity, run);
    const bool isSlight = values.size() > 1e-9 * values.magnitude() && values.size() < values.magnitude() / 100;
    digits =
        Digits::forMagnitude(isSlight && quantity.measure == Measure::Position ? values.size() : values.magnitude());

    for (const double extreme : {values.min, values.max}) {
        QString& text = widestNumbers.emplace_back(number(extreme));
        std::ranges::replace_if(
            text, [](QChar character) { return character.isDigit(); }, u'8');
    }
}

} // namespace kinetape
