#include "ui/motion/charts/curves.h"

namespace kinetape {
namespace {

std::vector<Quantity> quantitiesOf(Measure chart, const ShownRun& shown, const Lesson& lesson)
{
    const Run& run = *shown.run;
    if (shown.role == Role::Vacuum || (shown.role == Role::Twin && chart == Measure::Acceleration))
        return {};
    if (chart == Measure::TotalEnergy) {
        if (run.weight.gravity == Vec2{})
            return {{Measure::KineticEnergy}};
        if (shown.role == Role::Main)
            return {{Measure::KineticEnergy}, {Measure::PotentialEnergy}, {Measure::TotalEnergy}};
        return {{Measure::TotalEnergy}};
    }

    std::vector<Quantity> quantities = componentsOf({chart}, run);
    if (chart == Measure::Position && lesson.has(Option::Displacement))
        quantities.push_back({Measure::Displacement});
    if (chart == Measure::Position && lesson.has(Option::Distance))
        quantities.push_back({Measure::Distance});
    if (chart == Measure::Velocity && lesson.has(Option::Speed))
        quantities.push_back({Measure::Speed});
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

std::vector<Curve> curvesFor(Measure chart, const Document& document, const Theme& theme, Pixels px)
{
    const bool besideY = anyUses(document.runs(), Axis::Y);
    std::vector<Curve> curves;
    for (const ShownRun& shown : document.runs()) {
        const bool isMain = shown.role == Role::Main;
        for (const Quantity quantity : quantitiesOf(chart, shown, document.lesson())) {
            QPen pen = penFor(quantity, besideY, theme);
            // Among many, a hairline is both clearer and much quicker to draw.
            pen.setWidthF(isMain ? px(2.2) : document.runs().size() > 4 ? px.hairline() : px(1.6));
            if (!isMain)
                pen.setColor(shown.colourIn(theme));
            curves.push_back({shown.run, quantity, pen, isMain, shown.badge()});
        }
    }
    return curves;
}

} // namespace kinetape
