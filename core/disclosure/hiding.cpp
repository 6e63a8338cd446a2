#include "core/disclosure/hiding.h"

namespace kinetape {
namespace {

std::set<Id> parametersAmong(const std::set<std::pair<Id, Id>>& all, const Source& source)
{
    std::set<Id> ids;
    for (const auto& [model, parameter] : all) {
        if (model == source.id())
            ids.insert(parameter);
    }
    return ids;
}

bool isSameSize(double one, double other)
{
    return std::abs(std::abs(one / other) - 1) < 1e-6;
}

/// Whether the answer to a question is the value of a parameter, as “ay at 0.1” is that of gravity.
bool hasTheValueOf(const Parameter& parameter, const AnswerRule& rule, const SharedRun& run)
{
    if (!parameter.isNumber() || std::string_view(parameter.unit) != rule.quantity.unit())
        return false;
    const std::optional<Answer> answer = answerTo(rule, run, {});
    return answer && isSameSize(answer->value, run->settings().number(parameter.id));
}

/// Whether one of a measure's components starts, ends or peaks at a value, whatever the sign.
bool readsAs(double value, Measure measure, const Run& run)
{
    return std::ranges::any_of(componentsOf({measure}, run), [&](Quantity quantity) {
        const Range taken = rangeOf(quantity, run);
        const std::array readings{valueAt(quantity, run, 0), valueAt(quantity, run, run.duration()), taken.min,
                                  taken.max};
        return std::ranges::any_of(readings, [value](double reading) { return isSameSize(reading, value); });
    });
}

/// The charted measures in which the value of a parameter would stand.
std::set<Measure> measuresThatState(const Parameter& parameter, const Run& run)
{
    if (!parameter.isNumber())
        return {};
    const double value = run.settings().number(parameter.id);
    const std::string_view itsUnit = parameter.unit;
    if (value == 0 || !parameter.isShown(run.settings()))
        return {};
    if (itsUnit == unit::acceleration)
        return {Measure::Acceleration, Measure::TotalEnergy};
    if (itsUnit == unit::kilogram)
        return {Measure::TotalEnergy};
    if (itsUnit == unit::velocity && (readsAs(value, Measure::Velocity, run) || readsAs(value, Measure::Speed, run)))
        return {Measure::Velocity, Measure::TotalEnergy};
    if (itsUnit == unit::metre && readsAs(value, Measure::Position, run))
        return {Measure::Position};
    return {};
}

} // namespace

Hiding::Hiding(const Lesson& lesson, bool isTeaching) : isPredicting(lesson.view.isPredicting())
{
    const std::vector<Question>& questions = lesson.assignment.questions;
    std::set<Id> named;
    bool hasOpenQuestion = false;
    for (std::size_t index = 0; index < questions.size(); ++index) {
        const std::optional<AnswerRule>& rule = questions[index].rule;
        hasOpenQuestion |= lesson.isOpen(index);
        if (rule && rule->kind == AnswerRule::Kind::Named)
            named.insert(rule->name);
        if (lesson.isOpen(index) && rule->kind == AnswerRule::Kind::Named)
            asked.insert(rule->name);
        if (lesson.isOpen(index) && rule->isReading() && !isTeaching && !lesson.assignment.locks.empty())
            readings.push_back(*rule);
    }
    const auto showsASimulation = [](const KeptRun& kept) { return !kept.hidden && kept.run->source.simulation(); };
    awaitsReplies = hasOpenQuestion
                 && (lesson.source().simulation() || std::ranges::any_of(lesson.experiment.kept, showsASimulation));

    if (lesson.view.predicted && !(lesson.prediction() && lesson.prediction()->score))
        sketched = lesson.view.predicted->measure;

    for (const auto& [parameter, access] : lesson.assignment.locks) {
        if (access == Access::Hidden)
            hidden.insert(parameter);
    }

    // Teachers also hide values only to keep the panel short. So if the questions name any of the hidden values, just
    // those are sought. Otherwise all are that no question states, until every question has been settled.
    const bool namesSome =
        std::ranges::any_of(hidden, [&](const auto& parameter) { return named.contains(parameter.second); });
    const bool isFinished = lesson.tally().second > 0 && !hasOpenQuestion;
    for (const auto& parameter : hidden) {
        const auto statesIt = [&](const Question& question) { return question.states(parameter.second); };
        if (!isTeaching
            && (namesSome ? asked.contains(parameter.second)
                          : !isFinished && std::ranges::none_of(questions, statesIt)))
            sought.insert(parameter);
    }
}

std::set<Id> Hiding::hiddenIn(const Source& source) const
{
    return parametersAmong(hidden, source);
}

std::set<Id> Hiding::soughtIn(const Source& source) const
{
    return parametersAmong(sought, source);
}

std::set<Measure> Hiding::withheldFrom(const SharedRun& run) const
{
    std::set<Measure> measures;

    const std::set<Id> toFind = soughtIn(run->source);
    for (const Id id : hiddenIn(run->source)) {
        const Parameter& parameter = run->source.model()->parameter(id);
        const auto asksForIt = [&](const AnswerRule& rule) { return hasTheValueOf(parameter, rule, run); };
        if (toFind.contains(id) || std::ranges::any_of(readings, asksForIt))
            measures.merge(measuresThatState(parameter, *run));
    }
    return measures;
}

} // namespace kinetape
