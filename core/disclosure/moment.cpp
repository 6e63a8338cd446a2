#include "core/disclosure/moment.h"

#include "core/text/language.h"

namespace kinetape {

std::optional<double> Moment::valueOf(Quantity quantity) const
{
    const bool exists = quantity.body < run().bodies.size(); // the playhead may move before a view has its new run
    return exists && m_disclosure.shows(quantity.measure) ? std::optional(valueAt(quantity, run(), m_time))
                                                          : std::nullopt;
}

QString Moment::describe(const std::vector<Quantity>& quantities) const
{
    QStringList parts;
    for (const Quantity quantity : quantities) {
        const QuantityFormat format(quantity, run());
        if (const std::optional<double> value = valueOf(quantity))
            parts += tr("%1 %2", "a quantity's name and its value").arg(format.name, format.amount(value));
    }
    const QString when = QuantityFormat({Measure::Time}, run()).amount(valueOf({Measure::Time}));
    return tr("At %1: %2.")
        .arg(when, parts.isEmpty() ? hiddenMark : QLocale(currentLanguageCode()).createSeparatedList(parts));
}

QString Moment::describeCourse(Quantity quantity) const
{
    if (m_disclosure.hidesAnswers() || !m_disclosure.shows(quantity.measure))
        return {};
    const QuantityFormat format(quantity, run());
    const Range taken = rangeOf(quantity, run());
    return tr("Over the run, %1 goes from %2 to %3, staying between %4 and %5.")
        .arg(format.name, format.amount(valueAt(quantity, run(), 0)),
             format.amount(valueAt(quantity, run(), run().duration())), format.amount(taken.min),
             format.amount(taken.max));
}

QString Moment::describeTwin(bool isPlaying) const
{
    const Twin& twin = m_disclosure.m_solution.twin;
    if (!twin.run || (m_disclosure.hidesAnswers() && isPlaying) || !m_disclosure.shows(Measure::Position))
        return tr("■ The twin moves once a frame, as a game does.");
    const Trajectory& frames = twin.run->trajectory();
    if (m_disclosure.hidesAnswers()) {
        const Axis axis = m_disclosure.tickers().front()->axis();
        return tr("■ The twin is now at %1 = %2.")
            .arg(axis == Axis::X ? "x" : "y",
                 amountText(frames.knots()[frames.knotAt(m_time)].position[axis], 5, unit::metre));
    }
    if (twin.run->ending() == EventKind::End && precedes(frames.duration(), run().duration()))
        return tr("■ The twin blows up: this drag needs a higher frame rate.");

    QString text = tr("■ The twin is up to %1 off.").arg(amountText(twin.largestError, 3, unit::metre));
    if (run().isUnderOpenSky() && run().trajectory().knots().front().velocity.y > 0)
        text += u' '
              + tr("It peaks at %1, not %2.")
                    .arg(amountText(frames.bounds().position.y.max, 6, unit::metre),
                         amountText(run().trajectory().bounds().position.y.max, 6, unit::metre));
    return text;
}

std::span<const Event> Moment::events() const
{
    const std::span<const Event> all = run().events;
    return m_disclosure.hidesAnswers() ? all.first(all.size() - eventsAfter(all, m_time).size()) : all;
}

std::optional<double> Moment::landing() const
{
    const bool hasLanded = run().ending() == EventKind::Land && m_time >= run().duration();
    return hasLanded ? std::optional(run().last().position.x) : std::nullopt;
}

std::vector<Trace> Moment::traces(bool withKeptRuns) const
{
    std::vector<Trace> all;
    for (const ShownRun& shown : m_disclosure.m_runs) {
        if (shown.isCompanion() || (shown.role == Role::Kept && !withKeptRuns))
            continue;
        const QString name = shown.role == Role::Main ? tr("Current: %1").arg(m_disclosure.mainLabel())
                                                      : tr("Run %1: %2").arg(shown.badge(), shown.label);
        const std::vector<Body>& bodies = shown.run->bodies;
        for (std::size_t body = 0; body < bodies.size(); ++body) {
            const QString fullName = bodies.size() > 1 ? name + " · " + translated(bodies[body].name) : name;
            all.push_back(Trace::ofDots(shown.run, m_disclosure.m_view.apparatus.tickerRate, body)
                              .within(shownUntil(), m_disclosure.m_withheld));
            all.back().name = fullName;
        }
    }
    return all;
}

bool Moment::showsBetweenMarkers(Measure measure) const
{
    const bool isAhead =
        m_disclosure.hidesAnswers() && precedes(std::min(m_time, run().duration()), m_disclosure.markers().max);
    return !isAhead && m_disclosure.shows(measure);
}

Moment::Chord Moment::chordOf(Quantity quantity) const
{
    if (!showsBetweenMarkers(quantity.measure))
        return {};
    const Range times = m_disclosure.markers();
    const double slope = chordSlope(quantity, run(), times);
    return {slope * times.size(), times.size(),
            m_disclosure.shows(rateOf(quantity).measure) ? std::optional(slope) : std::nullopt};
}

std::optional<VelocityArea> Moment::areaUnderVelocity(Quantity velocity) const
{
    if (!showsBetweenMarkers(Measure::Velocity) || !m_disclosure.shows(Measure::Position))
        return std::nullopt;
    return kinetape::areaUnderVelocity(velocity, run(), m_disclosure.markers());
}

std::optional<AccelerationArea> Moment::areaUnderAcceleration(Quantity acceleration) const
{
    if (!showsBetweenMarkers(Measure::Acceleration) || !m_disclosure.shows(Measure::Velocity))
        return std::nullopt;
    return kinetape::areaUnderAcceleration(acceleration, run(), m_disclosure.markers());
}

} // namespace kinetape
