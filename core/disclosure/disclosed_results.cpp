// The part of `Disclosure` that gives the results and the equations.
#include "core/analysis/finder.h"
#include "core/disclosure/disclosure.h"

namespace kinetape {

std::vector<std::pair<QString, QString>> Disclosure::results() const
{
    std::vector<std::pair<QString, QString>> rows;
    for (const auto& [result, value] : run().results) {
        // A result that has the value of a sought parameter gives it away, as the highest point of a drop does.
        const auto isItsValue = [&, number = value, itsUnit = std::string_view(result.unit)](Id id) {
            const Parameter& parameter = model()->parameter(id);
            return number && parameter.isNumber() && parameter.unit == itsUnit
                && sameInstant(std::abs(*number), std::abs(run().settings().number(id)));
        };
        const bool isHidden = hidesAnswers() || m_hiding.asked.contains(result.id)
                           || std::ranges::any_of(m_hiding.soughtIn(run().source), isItsValue);
        QString text = isHidden ? hiddenMark : translated(QT_TRANSLATE_NOOP("Core", "not reached"));
        if (value && !isHidden)
            text =
                withUnit(formatNumber(*value, result.isCount ? Digits{} : Digits::forMagnitude(*value)), result.unit);
        rows.emplace_back(translated(result.label), text);
    }
    for (const ShownRun& shown : m_runs) {
        if (shown.role == Role::Kept)
            rows.push_back(comparisonWith(shown));
    }
    std::erase_if(rows, [](const auto& row) { return row.second.isEmpty(); });
    return rows;
}

/// The value is empty when there is nothing to say of that run.
std::pair<QString, QString> Disclosure::comparisonWith(const ShownRun& kept) const
{
    if (kept.run->measurement() && !isMeasured())
        return {Message{QT_TRANSLATE_NOOP("Core", "Misfit to run %1 (rms)"), {kept.badge()}}.translated(),
                hidesAnswers() ? hiddenMark : amountText(misfit(run(), kept.run->samples()), 3, unit::metre)};
    if (hidesAnswers() || kept.run->measurement()) // two measurements each start their own clock
        return {};

    QStringList times;
    for (const double time : meetings(run(), *kept.run, 2))
        times += withUnit(formatNumber(time, Digits::forMagnitude(time)), unit::second);
    return {Message{QT_TRANSLATE_NOOP("Core", "Meets run %1 at"), {kept.badge()}}.translated(), times.join("; ")};
}

std::span<const EquationSet> Disclosure::equationSetsAt(double time) const
{
    if (hidesAnswers() || !m_hiding.hiddenIn(run().source).empty()) // equations hold the values of the parameters
        return {};
    const std::span<const EquationSet> sets = run().equations;
    const auto hasBegun = [time](const EquationSet& set) { return !precedes(time, set.since); };
    const auto begun = static_cast<std::size_t>(std::ranges::partition_point(sets, hasBegun) - sets.begin());
    return sets.size() <= 2 ? sets : sets.subspan(begun - 1, 1);
}

} // namespace kinetape
