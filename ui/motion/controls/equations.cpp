#include "ui/motion/controls/equations.h"

#include "core/motion/instant.h"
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

QString captionLine(const QString& caption, const Theme& theme)
{
    return colouredLine("<small>" + caption.toHtmlEscaped() + "</small>", theme.muted);
}

/// With drag there is no formula for the position, so the law of the acceleration is given instead.
QString dragLaw(const Run& run, const Air& air, const Theme& theme)
{
    QString html = captionLine(QCoreApplication::translate("Equations", "u is the velocity through the air"), theme);
    for (const Axis axis : bothAxes) {
        const Symbol acceleration = Words::symbolOf({Measure::Acceleration, axis}, run);
        const QString u = (air.isQuadratic ? "|<i>u</i>|&nbsp;" : "") + Symbol{"u", acceleration.subscript}.html();
        html += colouredLine(acceleration.html() + " = " + polynomial({run.weight.gravity[axis], -air.strength}, u),
                             theme.textOf(axis));
    }
    return html;
}

} // namespace

std::span<const EquationsFrom> partsShownAt(std::span<const EquationsFrom> parts, double time)
{
    const auto begun =
        std::ranges::partition_point(parts, [time](const EquationsFrom& part) { return !precedes(time, part.since); })
        - parts.begin();
    return parts.size() <= 2 ? parts : parts.subspan(static_cast<std::size_t>(begun - 1), 1);
}

QString equationsOf(const Run& run, std::span<const EquationsFrom> parts, const Theme& theme)
{
    if (const auto air = run.model->setup(run.settings).air)
        return dragLaw(run, *air, theme);
    QString html;
    for (const auto& [since, caption] : parts) {
        if (*caption.text)
            html += captionLine(caption.translated(), theme);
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
