#include "ui/motion/charts/tool_notes.h"

#include "ui/look/rich_text.h"

namespace kinetape {
namespace {

QString toolAmount(std::optional<double> value, Measure measure)
{
    return value ? amountText(*value, 4, Quantity{measure}.unit()).replace(u' ', "&nbsp;") : hiddenMark;
}

} // namespace

bool ToolNotes::hasMarkers(Measure measure, const Disclosure& disclosure)
{
    return hasFit(measure, disclosure) || (disclosure.has(Option::Chord) && hasSlope(measure))
        || (disclosure.has(Option::Area) && hasArea(measure));
}

QString ToolNotes::of(Measure measure, const Session& session, const Theme& theme)
{
    const Disclosure& disclosure = session.disclosure();
    if (!disclosure.shows(measure))
        return colouredLine(whyHidden(), theme.muted);
    if (!hasMarkers(measure, disclosure))
        return {};
    QString html;
    for (const Quantity quantity : disclosure.componentsOf({measure})) {
        const QString symbol = disclosure.formatOf(quantity).symbol.html();
        const QColor colour = quantity.body == 0 ? theme.textOf(quantity.axis) : theme.ofBody(quantity.body);
        if (disclosure.has(Option::Chord) && hasSlope(measure))
            html += colouredLine(chord(session.now(), quantity, symbol), colour);
        if (disclosure.has(Option::Area) && hasArea(measure))
            html += colouredLine(area(session.now(), quantity, symbol), colour);
    }
    return html;
}

QString ToolNotes::chord(const Moment& now, Quantity quantity, const QString& symbol)
{
    const auto [change, seconds, slope] = now.chordOf(quantity);
    return tr("Chord: Δ%1 / Δ<i>t</i> = %2 / %3 = <b>%4</b>")
        .arg(symbol, toolAmount(change, quantity.measure), toolAmount(seconds, Measure::Time),
             toolAmount(slope, rateOf(quantity).measure));
}

QString ToolNotes::area(const Moment& now, Quantity quantity, const QString& symbol)
{
    if (quantity.measure == Measure::Velocity) {
        const std::optional<VelocityArea> found = now.areaUnderVelocity(quantity);
        return tr("Area under %1: displacement <b>%2</b>, distance <b>%3</b>")
            .arg(symbol, found ? toolAmount(found->displacement, Measure::Position) : hiddenMark,
                 found ? toolAmount(found->distance, Measure::Position) : hiddenMark);
    }
    const std::optional<AccelerationArea> found = now.areaUnderAcceleration(quantity);
    const QString total = found ? toolAmount(found->changeOfVelocity(), Measure::Velocity) : hiddenMark;
    if (!found || found->impacts == 0)
        return tr("Area under %1: Δ<i>v</i> = <b>%2</b>").arg(symbol, total);
    return tr("Area under %1: %2, and %3 in impacts (%4): Δ<i>v</i> = <b>%5</b>")
        .arg(symbol, toolAmount(found->underCurve, Measure::Velocity), toolAmount(found->inImpacts, Measure::Velocity),
             QString::number(found->impacts), total);
}

} // namespace kinetape
