#include "ui/motion/charts/curves.h"

namespace kinetape {
namespace {

std::vector<Quantity> quantitiesOf(Measure chart, const ShownRun& shown, const Disclosure& disclosure)
{
    const Run& run = *shown.run;
    if (!disclosure.shows(chart) || shown.role == Role::Vacuum
        || (shown.role == Role::Twin && chart == Measure::Acceleration))
        return {};
    if (chart == Measure::TotalEnergy) {
        if (!run.body().potentialEnergy)
            return componentsOf({Measure::KineticEnergy}, run);
        return shown.role == Role::Main
                 ? componentsOf({Measure::KineticEnergy, Measure::PotentialEnergy, Measure::TotalEnergy}, run)
                 : componentsOf({Measure::TotalEnergy}, run);
    }

    std::vector<Quantity> quantities = componentsOf({chart}, run);
    for (const auto& [option, measure] :
         {std::pair(Option::Displacement, Measure::Displacement), std::pair(Option::Distance, Measure::Distance),
          std::pair(Option::Speed, Measure::Speed)}) {
        if (chartOf(measure) == chart && disclosure.has(option))
            std::ranges::copy(componentsOf({measure}, run), std::back_inserter(quantities));
    }
    return quantities;
}

/// Each quantity has a pattern as well as a colour, and keeps the pattern in another run's colour.
QPen penFor(Quantity quantity, bool besideY, const Theme& theme)
{
    const auto pen = [](const QColor& colour, const QList<qreal>& dashes) {
        QPen made(colour, 1, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
        made.setDashPattern(dashes);
        return made;
    };
    const QList<qreal> dashed{3, 1.6};
    const QList<qreal> dotted{1, 1.3};
    switch (quantity.measure) {
    case Measure::Speed:
    case Measure::KineticEnergy: return pen(theme.velocity, dotted);
    case Measure::Distance: return pen(theme.muted, dotted);
    case Measure::Displacement: return pen(theme.ink, {5, 1.5, 1, 1.5});
    case Measure::PotentialEnergy: return pen(theme.acceleration, dashed);
    case Measure::TotalEnergy: return pen(theme.ink, {});
    default: return pen(theme.lineOf(quantity.axis), quantity.axis == Axis::X && besideY ? dashed : QList<qreal>());
    }
}

} // namespace

std::vector<Curve> curvesFor(Measure chart, const Disclosure& disclosure, const Theme& theme, Pixels px)
{
    const bool besideY = anyUses(disclosure.runsToDraw(), Axis::Y);
    std::vector<Curve> curves;
    for (const ShownRun& shown : disclosure.runsToDraw()) {
        const bool isMain = shown.role == Role::Main;
        for (const Quantity quantity : quantitiesOf(chart, shown, disclosure)) {
            QPen pen = penFor(quantity, besideY, theme);
            // Among many, a hairline is both clearer and much quicker to draw.
            pen.setWidthF(isMain ? px(2.2) : disclosure.runsToDraw().size() > 4 ? px.hairline() : px(1.6));
            if (!isMain || quantity.body > 0)
                pen.setColor(isMain ? theme.ofBody(quantity.body) : theme.ofRun(shown));
            const bool isNumbered = isMain && shown.run->bodies.size() > 1;
            curves.push_back(
                {shown.run, quantity, pen, isMain, isNumbered ? QString::number(quantity.body + 1) : shown.badge()});
        }
    }
    return curves;
}

} // namespace kinetape
