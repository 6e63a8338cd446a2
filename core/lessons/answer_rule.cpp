#include "core/lessons/answer_rule.h"

#include "core/analysis/finder.h"
#include "core/analysis/ticker.h"
#include "core/models/catalogue.h"
#include "core/runs/companions.h"
#include "core/runs/lookup.h"
#include "core/text/amount.h"
#include "core/text/numbers.h"

namespace kinetape {
namespace {

struct NamedQuantity {
    Id id;
    Quantity quantity;
};

const std::vector<NamedQuantity>& namedQuantities()
{
    static const std::vector<NamedQuantity> list{{"t", {Measure::Time}},
                                                 {"x", {Measure::Position}},
                                                 {"y", {Measure::Position, Axis::Y}},
                                                 {"vx", {Measure::Velocity}},
                                                 {"vy", {Measure::Velocity, Axis::Y}},
                                                 {"ax", {Measure::Acceleration}},
                                                 {"ay", {Measure::Acceleration, Axis::Y}},
                                                 {"speed", {Measure::Speed}},
                                                 {"distance", {Measure::Distance}},
                                                 {"displacement", {Measure::Displacement}}};
    return list;
}

QString idOf(Quantity quantity)
{
    return toQString(std::ranges::find(namedQuantities(), quantity, &NamedQuantity::quantity)->id);
}

std::optional<Quantity> quantityNamed(const QString& id)
{
    const NamedQuantity* found = findById(namedQuantities(), id);
    return found ? std::optional(found->quantity) : std::nullopt;
}

/// The id of any model's result or numerical parameter.
std::optional<Id> answerNamed(const QString& name)
{
    for (const Model& model : catalogue()) {
        if (const Result* result = findById(model.results, name))
            return result->id;
        if (const Parameter* parameter = findById(model.parameters, name); parameter && parameter->isNumber())
            return parameter->id;
    }
    return std::nullopt;
}

std::optional<EventKind> eventNamed(const QString& name)
{
    for (const Model& model : catalogue()) {
        for (const EventKind kind : model.eventKinds()) {
            if (name == toQString(kind->id))
                return kind;
        }
    }
    return std::nullopt;
}

std::optional<AnswerRule> ruleIn(const QStringList& words)
{
    const auto name = answerNamed(words.back());
    const auto number = parseAmount(words.back());
    if (words.size() == 1 && name)
        return AnswerRule{AnswerRule::Kind::Named, *name};
    if (words.size() == 2 && words[0] == "twin" && name)
        return AnswerRule{AnswerRule::Kind::OfTwin, *name};
    if (words.size() == 2 && words[0] == "gap" && number)
        return AnswerRule{.kind = AnswerRule::Kind::Gap, .number = *number};
    if (const auto quantity = quantityNamed(words[0]); words.size() == 3 && words[1] == "at" && quantity) {
        if (number)
            return AnswerRule{.kind = AnswerRule::Kind::AtTime, .quantity = *quantity, .number = *number};
        if (const auto event = eventNamed(words[2]))
            return AnswerRule{.kind = AnswerRule::Kind::AtEvent, .quantity = *quantity, .event = *event};
    }
    const auto quantity = quantityNamed(words.value(2));
    if (words.size() == 5 && words[0] == "t" && words[1] == "when" && words[3] == "=" && number && quantity
        && isFindable(*quantity))
        return AnswerRule{.kind = AnswerRule::Kind::TimeWhen, .quantity = *quantity, .number = *number};
    return std::nullopt;
}

std::optional<Answer> namedAnswer(Id name, const SharedRun& run)
{
    if (!run)
        return std::nullopt;
    for (const auto& [result, value] : run->results) {
        if (result.id == name && value && std::isfinite(*value))
            return Answer{*value, result.unit};
    }
    if (run->source.simulation() && run->settings().has(name))
        return Answer{run->settings().number(name), run->source.model()->parameter(name).unit};
    return std::nullopt;
}

std::optional<Answer> readAt(double time, Quantity quantity, const Run& run)
{
    if (time < 0 || precedes(run.duration(), time))
        return std::nullopt;
    return Answer{valueAt(quantity, run, time), quantity.unit()};
}

} // namespace

AnswerRule AnswerRule::read(const QString& text)
{
    if (const auto rule = ruleIn(text.toLower().replace(u'=', " = ").simplified().split(u' ')))
        return *rule;
    throw Refusal(
        {QT_TRANSLATE_NOOP("Core", "The answer “%1” is not understood. Write the id of a result or a parameter, "
                                   "or a form such as “vy at 1.5”, “t at apex”, “t when y = 5”, “gap 3” or "
                                   "“twin highest_point”."),
         {text}});
}

QString AnswerRule::asTyped() const
{
    switch (kind) {
    case Kind::Named: return toQString(name);
    case Kind::OfTwin: return "twin " + toQString(name);
    case Kind::AtTime: return idOf(quantity) + " at " + kinetape::asTyped(number);
    case Kind::AtEvent: return idOf(quantity) + " at " + toQString(event->id);
    case Kind::TimeWhen: return "t when " + idOf(quantity) + " = " + kinetape::asTyped(number);
    case Kind::Gap: break;
    }
    return "gap " + kinetape::asTyped(number);
}

std::optional<Answer> answerTo(const AnswerRule& rule, const SharedRun& run, const Apparatus& apparatus)
{
    switch (rule.kind) {
    case AnswerRule::Kind::Named: return namedAnswer(rule.name, run);
    case AnswerRule::Kind::OfTwin: return namedAnswer(rule.name, twinOf(*run, apparatus.twinFrameRate).run);
    case AnswerRule::Kind::AtTime: return readAt(rule.number, rule.quantity, *run);
    case AnswerRule::Kind::AtEvent: {
        const auto event = std::ranges::find(run->events, rule.event, &Event::kind);
        const bool isMissing = event == run->events.end();
        return readAt(rule.event == EventKind::End ? run->duration()
                      : isMissing                  ? -1
                                                   : event->time,
                      rule.quantity, *run);
    }
    case AnswerRule::Kind::TimeWhen: {
        const std::vector<Range> times = timesWhen(rule.quantity, rule.number, *run);
        return readAt(times.empty() ? -1 : times.front().min, {Measure::Time}, *run);
    }
    case AnswerRule::Kind::Gap: break;
    }
    const Range times{(rule.number - 1) / apparatus.tickerRate, rule.number / apparatus.tickerRate};
    if (times.min < 0 || precedes(run->duration(), times.max))
        return std::nullopt;
    const Trajectory& tape = run->body().tapeTrajectory();
    const Axis axis = tapeAxisFor(run->body(), apparatus.tapeAxis);
    return Answer{std::abs(tape.at(times.max).position[axis] - tape.at(times.min).position[axis]), unit::metre};
}

} // namespace kinetape
