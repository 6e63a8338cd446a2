#include "core/runs/validation.h"

#include "core/runs/leg_list.h"
#include "core/runs/lookup.h"
#include "core/text/amount.h"
#include "core/text/numbers.h"

namespace kinetape {
namespace {

void readAssignment(const Model& model, const QString& assignment, Settings& settings)
{
    if (!assignment.contains(u'='))
        throw Refusal(
            {QT_TRANSLATE_NOOP("Core", "“%1” has no value. Write ID=VALUE, as in duration=5."), {assignment}});
    const QString name = assignment.section(u'=', 0, 0);
    const QString text = assignment.section(u'=', 1);

    const Parameter* parameter = findById(model.parameters, name);
    if (!parameter)
        throw Refusal({QT_TRANSLATE_NOOP("Core", "%1 has no parameter “%2”. Its parameters are: %3."),
                       {toQString(model.id), name, listIds(model.parameters)}});

    const QString id = toQString(parameter->id);
    if (std::holds_alternative<Legs>(parameter->initial))
        settings.set(parameter->id, readLegs(text));
    else if (parameter->isNumber())
        settings.set(parameter->id, readNumber(id, text, parameter->limits, parameter->unit));
    else if (const Choice* choice = findById(parameter->choices, text))
        settings.set(parameter->id, choice->id);
    else
        throw notOneOf(id, text, listIds(parameter->choices));
}

std::optional<double> amountFor(const QString& name, const QString& text, const char* unit)
{
    try {
        return parseAmount(text, unit);
    } catch (const Refusal& cause) {
        throw Refusal({QT_TRANSLATE_NOOP("Core", "%1 cannot be “%2”. %3"), {name, text, cause.message().translated()}});
    }
}

} // namespace

double readNumber(const QString& name, const QString& text, Range limits, const char* unit)
{
    const std::optional<double> value = amountFor(name, text, unit);
    if (!value || !limits.contains(*value))
        throw Refusal({QT_TRANSLATE_NOOP("Core", "%1 cannot be “%2”. It must be a number from %3 to %4."),
                       {name, text, asTyped(limits.min), withUnit(asTyped(limits.max), unit)}});
    return *value;
}

std::int64_t readWholeNumber(const QString& name, const QString& text, Range limits)
{
    const std::optional<double> value = amountFor(name, text, "");
    if (!value || !limits.contains(*value) || *value != std::round(*value))
        throw Refusal({QT_TRANSLATE_NOOP("Core", "%1 cannot be “%2”. It must be a whole number from %3 to %4."),
                       {name, text, asTyped(limits.min), asTyped(limits.max)}});
    return std::llround(*value);
}

Refusal notOneOf(const QString& name, const QString& text, const QString& choices)
{
    return Refusal({QT_TRANSLATE_NOOP("Core", "%1 cannot be “%2”. It must be one of: %3."), {name, text, choices}});
}

QString valueAsTyped(const Value& value)
{
    if (const Legs* legs = std::get_if<Legs>(&value))
        return legsAsTyped(*legs);
    const double* number = std::get_if<double>(&value);
    return number ? asTyped(*number) : toQString(std::get<Id>(value));
}

Settings readSettings(const Model& model, Settings settings, const QStringList& assignments)
{
    for (const QString& assignment : assignments)
        readAssignment(model, assignment, settings);

    for (const Constraint& rule : model.constraints) {
        const double lesser = settings.number(rule.lesser);
        const double greater = settings.number(rule.greater);
        if (rule.applies(settings) && !Range{0, greater}.contains(lesser))
            throw Refusal({QT_TRANSLATE_NOOP("Core", "%1 = %2 contradicts %3 = %4: %1 must be from 0 to %3."),
                           {toQString(rule.lesser), asTyped(lesser), toQString(rule.greater), asTyped(greater)}});
    }
    return settings;
}

Source readSettings(const Source& source, const QStringList& assignments)
{
    if (const Simulation* simulation = source.simulation())
        return Simulation{simulation->model, readSettings(*simulation->model, simulation->settings, assignments)};
    if (!assignments.isEmpty())
        throw Refusal({QT_TRANSLATE_NOOP("Core", "A recorded game or a measurement cannot be changed.")});
    return source;
}

Settings afterEdit(const Model& model, const Settings& settings, const Settings& changes)
{
    Settings result = settings.with(changes);
    for (const Constraint& rule : model.constraints) {
        if (!rule.applies(result))
            continue;
        const double lesser = std::max(0.0, result.number(rule.lesser));
        if (changes.has(rule.lesser))
            result.set(rule.greater, std::max(lesser, result.number(rule.greater)));
        result.set(rule.lesser, std::min(lesser, result.number(rule.greater)));
    }
    return result;
}

Settings tidied(const Model& model, const Settings& changes)
{
    Settings result;
    for (const auto& [id, value] : changes) {
        const Parameter& parameter = model.parameter(id);
        result.set(id, parameter.limits.clamp(parameter.slider.snapped(std::get<double>(value))));
    }
    return result;
}

} // namespace kinetape
