#include "ui/look/words.h"

#include "core/text/language.h"

#include <QLocale>

namespace kinetape {

QString Symbol::html() const
{
    return QStringLiteral("<i>%1</i><sub>%2</sub>%3").arg(letter, subscript, word.toHtmlEscaped());
}

QString colouredLine(const QString& html, const QColor& colour)
{
    return QStringLiteral("<div style='color:%1; margin:2px 0'>%2</div>").arg(colour.name(), html);
}

QString Words::nameOf(EventKind kind)
{
    switch (kind) {
    case EventKind::Apex: return tr("apex");
    case EventKind::Turn: return tr("turn");
    case EventKind::Wall: return tr("wall");
    case EventKind::Paddle: return tr("paddle");
    case EventKind::Rest: return tr("rest");
    case EventKind::Leg: return tr("stage");
    case EventKind::Land: return tr("landing");
    case EventKind::Stop: return tr("stop");
    case EventKind::End: break;
    }
    return tr("end");
}

QString Words::nameOf(Quantity quantity)
{
    const bool level = quantity.axis == Axis::X;
    switch (quantity.measure) {
    case Measure::Time: return tr("time");
    case Measure::Position: return level ? tr("horizontal position") : tr("height");
    case Measure::Velocity: return level ? tr("horizontal velocity") : tr("vertical velocity");
    case Measure::Acceleration: return level ? tr("horizontal acceleration") : tr("vertical acceleration");
    case Measure::Speed: return tr("speed");
    case Measure::Displacement: return tr("displacement");
    case Measure::KineticEnergy: return tr("kinetic");
    case Measure::PotentialEnergy: return tr("potential");
    case Measure::TotalEnergy: return tr("total");
    case Measure::Distance: break;
    }
    return tr("distance");
}

Symbol Words::symbolOf(Quantity quantity, const Run& run)
{
    const QString axis(quantity.axis == Axis::X ? u'x' : u'y');
    const QString subscript = run.axes.size() > 1 ? axis : QString();
    switch (quantity.measure) {
    case Measure::Time: return {"t"};
    case Measure::Position: return {axis};
    case Measure::Velocity: return {"v", subscript};
    case Measure::Acceleration: return {"a", subscript};
    default: return {.word = nameOf(quantity)};
    }
}

Digits Words::digitsFor(Quantity quantity, const Run& run)
{
    // A small motion far from zero needs the digits of the motion.
    const Range values = rangeOf(quantity, run);
    const bool isSlight = values.size() > 1e-9 * values.magnitude() && values.size() < values.magnitude() / 100;
    const Digits usual = Digits::suiting(values.magnitude());
    return isSlight && quantity.measure == Measure::Position ? Digits::suiting(values.size()) : usual;
}

QString Words::valueWithUnit(Quantity quantity, const Run& run, double value)
{
    return withUnit(forPeople(value, digitsFor(quantity, run)), quantity.unit());
}

QString Words::describe(const std::vector<Quantity>& quantities, const Run& run, const State& state)
{
    QStringList parts;
    for (const Quantity quantity : quantities)
        parts += tr("%1 %2", "a quantity's name and its value")
                     .arg(nameOf(quantity), valueWithUnit(quantity, run, valueOf(quantity, run, state)));
    return tr("At %1: %2.")
        .arg(valueWithUnit({Measure::Time}, run, state.time),
             QLocale(currentLanguageCode()).createSeparatedList(parts));
}

QString Words::stateOf(const Lesson& lesson, const Run& run, const State& state)
{
    std::vector<Quantity> quantities = componentsOf({Measure::Position, Measure::Velocity}, run);
    std::erase_if(quantities, [&lesson](Quantity quantity) { return lesson.conceals(quantity.measure); });
    return describe(quantities, run, state);
}

} // namespace kinetape
