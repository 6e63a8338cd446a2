#include "ui/controls/equations.h"

#include "core/models/model.h"
#include "ui/look/words.h"

namespace kinetape {
namespace {

QString coefficientText(double value)
{
    return forPeople(value, Digits::significant(4, value));
}

/// c₀ + c₁·t + c₂·t², without the terms that are zero. Lines may break only before a sign.
QString polynomial(std::initializer_list<double> coefficients, const QString& time)
{
    QString sum;
    QStringList powers{QString(), "&nbsp;" + time, "&nbsp;" + time + u'²'};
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

QString colouredLine(const QString& html, const QColor& colour)
{
    return QStringLiteral("<div style='color:%1; margin:2px 0'>%2</div>").arg(colour.name(), html);
}

} // namespace

QString equationsOf(const Run& run, const Theme& theme)
{
    QString html;
    for (const auto& [since, caption] : run.model->equations(run)) {
        if (caption)
            html += colouredLine("<small>" + translated(caption).toHtmlEscaped() + "</small>", theme.muted);
        const State start = run.trajectory.at(since);
        const QString time =
            since == 0 ? "<i>t</i>" : QStringLiteral("(<i>t</i>&nbsp;−&nbsp;%1)").arg(coefficientText(since));
        const auto add = [&](Quantity quantity, std::initializer_list<double> coefficients) {
            html += colouredLine(Words::symbolOf(quantity, run).html() + " = " + polynomial(coefficients, time),
                                 theme.textOf(quantity.axis));
        };
        for (const Axis axis : run.axes)
            add({Measure::Position, axis}, {start.position[axis], start.velocity[axis], start.acceleration[axis] / 2});
        if (run.axes.size() == 1) {
            const Axis axis = run.axes.front();
            add({Measure::Velocity, axis}, {start.velocity[axis], start.acceleration[axis]});
        }
    }
    return html;
}

} // namespace kinetape
