#include "core/runs/equations.h"

#include "core/runs/quantity_text.h"

namespace kinetape {
namespace {

QString coefficientText(double value)
{
    return formatNumber(value, Digits::significant(4, value));
}

} // namespace

QString polynomial(std::initializer_list<double> coefficients, const QString& factor)
{
    // A line may break only before a sign.
    QString sum;
    QStringList powers{QString(), "&nbsp;" + factor, "&nbsp;" + factor + u'²'};
    for (const double coefficient : coefficients) {
        const QString power = powers.takeFirst();
        if (std::abs(coefficient) < 1e-12)
            continue;
        if (sum.isEmpty())
            sum = coefficientText(coefficient) + power;
        else
            sum += (coefficient < 0 ? " −&nbsp;" : " +&nbsp;") + coefficientText(std::abs(coefficient)) + power;
    }
    return sum.isEmpty() ? coefficientText(0) : sum;
}

std::vector<Equation> constantAccelerationEquations(const Run& run, double since)
{
    const QString time =
        since == 0 ? "<i>t</i>" : QStringLiteral("(<i>t</i>&nbsp;−&nbsp;%1)").arg(coefficientText(since));
    std::vector<Equation> equations;
    const auto add = [&](Quantity quantity, std::initializer_list<double> coefficients) {
        equations.push_back({quantity.axis, symbolOf(quantity, run).html() + " = " + polynomial(coefficients, time)});
    };
    for (const Quantity position : componentsOf({Measure::Position}, run)) {
        const Body& body = run.bodies[position.body];
        const State start = body.trajectory.at(since);
        const Axis axis = position.axis;
        add(position, {start.position[axis], start.velocity[axis], start.acceleration[axis] / 2});
        if (body.axes.size() == 1 && run.bodies.size() == 1)
            add({Measure::Velocity, axis}, {start.velocity[axis], start.acceleration[axis]});
    }
    return equations;
}

} // namespace kinetape
