#include "ui/motion/charts/tool_notes.h"

#include "core/analysis/graph_tools.h"
#include "ui/look/words.h"

namespace kinetape {

bool ToolNotes::hasMarkers(Measure measure, const Document& document)
{
    const Lesson& lesson = document.lesson();
    return hasFit(measure, document) || (lesson.has(Option::Chord) && hasSlope(measure))
        || (lesson.has(Option::Area) && hasArea(measure));
}

QString ToolNotes::of(Measure measure, const Session& session, const Theme& theme)
{
    const Document& document = session.document;
    QString html;
    for (const Axis axis : document.run().axes) {
        const ToolNotes notes(session, {measure, axis});
        if (document.lesson().has(Option::Chord) && hasSlope(measure))
            html += colouredLine(notes.chord(), theme.textOf(axis));
        if (document.lesson().has(Option::Area) && hasArea(measure))
            html += colouredLine(notes.area(), theme.textOf(axis));
    }
    return html;
}

ToolNotes::ToolNotes(const Session& session, Quantity quantity)
    : m_run(session.document.run()), m_quantity(quantity), m_times(session.document.markers()),
      m_hidden(session.has(Option::HideAnswers)
               && precedes(std::min(session.playback.time(), m_run.duration()), m_times.max))
{
}

QString ToolNotes::shown(double value, Measure kind) const
{
    return m_hidden ? "?" : amountText(value, 4, Quantity{kind}.unit()).replace(u' ', "&nbsp;");
}

QString ToolNotes::chord() const
{
    const double slope = chordSlope(m_quantity, m_run, m_times);
    return tr("Chord: Δ%1 / Δ<i>t</i> = %2 / %3 = <b>%4</b>")
        .arg(Words::symbolOf(m_quantity, m_run).html(), shown(slope * m_times.size(), m_quantity.measure),
             shown(m_times.size(), Measure::Time), shown(slope, rateOf(m_quantity).measure));
}

QString ToolNotes::area() const
{
    const QString symbol = Words::symbolOf(m_quantity, m_run).html();
    if (m_quantity.measure == Measure::Velocity) {
        const auto [displacement, distance] = areaUnderVelocity(m_quantity.axis, m_run, m_times);
        return tr("Area under %1: displacement <b>%2</b>, distance <b>%3</b>")
            .arg(symbol, shown(displacement, Measure::Position), shown(distance, Measure::Position));
    }
    const AccelerationArea found = areaUnderAcceleration(m_quantity.axis, m_run, m_times);
    const QString total = shown(found.changeOfVelocity(), Measure::Velocity);
    if (found.impacts == 0 || m_hidden)
        return tr("Area under %1: Δ<i>v</i> = <b>%2</b>").arg(symbol, total);
    return tr("Area under %1: %2, and %3 in impacts (%4): Δ<i>v</i> = <b>%5</b>")
        .arg(symbol, shown(found.underCurve, Measure::Velocity), shown(found.inImpacts, Measure::Velocity),
             QString::number(found.impacts), total);
}

} // namespace kinetape
