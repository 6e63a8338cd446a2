#include "core/disclosure/disclosure.h"

#include "core/analysis/finder.h"
#include "core/analysis/round_numbers.h"
#include "core/analysis/run_labels.h"
#include "core/disclosure/moment.h"

namespace kinetape {
namespace {

std::vector<SharedTicker> tickersFor(const SharedRun& run, const Apparatus& apparatus, std::span<const ShownRun> before)
{
    const auto old = std::ranges::find(before, run, &ShownRun::run);
    std::vector<SharedTicker> tickers;
    for (std::size_t body = 0; body < run->bodies.size(); ++body) {
        const Axis axis = tapeAxisFor(run->bodies[body], apparatus.tapeAxis);
        const bool isSame = old != before.end() && old->tickers[body]->axis() == axis
                         && old->tickers[body]->tickTimes().rate == tickTimesOf(*run, apparatus.tickerRate).rate;
        tickers.push_back(isSame ? old->tickers[body]
                                 : std::make_shared<const Ticker>(run, apparatus.tickerRate, axis, body));
    }
    return tickers;
}

} // namespace

Disclosure::Disclosure(const Lesson& lesson, Solution solution, Hiding hiding, const Disclosure* before)
    : m_solution(std::move(solution)), m_kept(lesson.experiment.kept), m_view(lesson.view), m_hiding(std::move(hiding)),
      m_soughtMeasures(m_hiding.withheldFrom(m_solution.run))
{
    const auto add = [&](const SharedRun& shown, const RunName& name) {
        m_runs.push_back(
            {name, shown, tickersFor(shown, m_view.apparatus, before ? before->m_runs : std::span<const ShownRun>())});
    };
    add(m_solution.run, {Role::Main});
    if (has(Option::Twin) && m_solution.twin.run)
        add(m_solution.twin.run, {Role::Twin});
    for (const KeptRun& kept : m_kept) {
        if (kept.hidden)
            continue;
        add(kept.run, {Role::Kept, kept.number, labelOf(kept)});
        m_soughtMeasures.merge(m_hiding.withheldFrom(kept.run));
    }
    m_withheld = m_soughtMeasures;
    if (m_hiding.sketched)
        m_withheld.insert(*m_hiding.sketched);
    if (has(Option::VacuumPath) && m_solution.vacuum)
        add(m_solution.vacuum, {Role::Vacuum, 0, translated(QT_TRANSLATE_NOOP("Core", "without air"))});
    if (!isMeasured())
        return;
    const bool isFitted = before && &before->run() == &run() && before->markers() == markers()
                       && before->has(Option::StraightFit) == has(Option::StraightFit);
    m_fits = isFitted ? before->m_fits : fitsOf(run(), markers(), has(Option::StraightFit));
}

Moment Disclosure::at(double time) const
{
    return {*this, time};
}

bool Disclosure::overrules(Option option) const
{
    switch (option) {
    case Option::HideAnswers: return m_hiding.isPredicting || m_hiding.awaitsReplies;
    case Option::VelocityArrow: return m_hiding.sketched == Measure::Velocity;
    case Option::AccelerationArrow: return m_hiding.sketched == Measure::Acceleration;
    case Option::Twin: return !canHaveTwin(run().source);
    default: return false;
    }
}

std::vector<Quantity> Disclosure::componentsOf(std::initializer_list<Measure> measures) const
{
    return kinetape::componentsOf(measures, run());
}

QuantityFormat Disclosure::clockFormat() const
{
    QuantityFormat format({Measure::Time}, longest());
    format.symbol = {};
    return format;
}

QString Disclosure::hint() const
{
    return run().duration() == 0 && model() && model()->hintWhenInstant ? translated(model()->hintWhenInstant)
                                                                        : QString();
}

std::vector<RunName> Disclosure::keptRuns() const
{
    std::vector<RunName> names;
    std::ranges::copy_if(m_runs, std::back_inserter(names),
                         [](const RunName& name) { return name.role == Role::Kept; });
    return names;
}

QString Disclosure::labelOf(const KeptRun& kept) const
{
    return kept.name.isEmpty() ? labelAmongRuns(kept.run->source) : kept.name;
}

QString Disclosure::mainLabel() const
{
    return labelAmongRuns(run().source);
}

QString Disclosure::labelAmongRuns(const Source& source) const
{
    std::vector all{&run().source};
    for (const KeptRun& kept : m_kept)
        all.push_back(&kept.run->source);
    return labelAmong(source, all, m_hiding.hiddenIn(source));
}

const Run& Disclosure::longest() const
{
    const auto length = [](const ShownRun& shown) { return shown.isCompanion() ? -1 : shown.run->duration(); };
    return *std::ranges::max_element(m_runs, {}, length)->run;
}

std::optional<double> Disclosure::mass() const
{
    const auto isAMass = [this](Id id) { return std::string_view(model()->parameter(id).unit) == unit::kilogram; };
    if (std::ranges::any_of(m_hiding.hiddenIn(run().source), isAMass))
        return std::nullopt;
    double total = 0;
    for (const Body& body : run().bodies)
        total += body.mass;
    return total;
}

std::vector<Range> Disclosure::timesWhen(Quantity quantity, double value) const
{
    return canFind(quantity) ? kinetape::timesWhen(quantity, value, run()) : std::vector<Range>();
}

Range Disclosure::markers() const
{
    const Range whole{0, run().duration()};
    if (isMeasured() && !m_view.markers)
        return whole;
    const SliderScale round{.step = roundUp125(std::max(whole.max, 1e-3) / 20)};
    const Range wanted = m_view.markers.value_or(Range{round.snapped(whole.max / 4), round.snapped(whole.max * 3 / 4)});
    // Stopping at the end of the run would give its length away.
    return hidesAnswers() ? wanted : Range{whole.clamp(wanted.min), whole.clamp(wanted.max)};
}

std::span<const Sample> Disclosure::fittedPoints() const
{
    return m_fits.empty() ? std::span<const Sample>() : samplesWithin(run().samples(), m_fits.begin()->second.times);
}

std::map<Axis, std::vector<Vec2>> Disclosure::residuals() const
{
    const std::span<const Sample> points = fittedPoints();
    std::map<Axis, std::vector<Vec2>> all;
    for (const auto& [axis, fit] : m_fits) {
        for (std::size_t index = 0; index < points.size(); index += 1 + points.size() / 600)
            all[axis].push_back(
                {points[index].time, points[index].position[axis] - fit.positionAt(points[index].time)});
    }
    return all;
}

} // namespace kinetape
