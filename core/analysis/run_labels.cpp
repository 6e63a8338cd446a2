#include "core/analysis/run_labels.h"

#include "core/models/stage_list.h"
#include "core/text/numbers.h"

namespace kinetape {
namespace {

QString valueLabel(const Parameter& parameter, const Value& value)
{
    if (const Id* choice = std::get_if<Id>(&value))
        return translated(std::ranges::find(parameter.choices, *choice, &Choice::id)->label);
    if (const Stages* stages = std::get_if<Stages>(&value))
        return stagesAsTyped(*stages);
    const double number = std::get<double>(value);
    return withUnit(forPeople(number, Digits::significant(6, number)), parameter.unit);
}

} // namespace

QString labelAmong(const Run& run, const std::vector<const Run*>& all)
{
    QStringList parts;
    for (const Parameter& parameter : run.model->parameters) {
        const Value& value = run.settings.value(parameter.id);
        const auto differs = [&](const Run* other) {
            return other->model == run.model && parameter.isShown(other->settings)
                && other->settings.value(parameter.id) != value;
        };
        if (parameter.isShown(run.settings) && std::ranges::any_of(all, differs))
            parts += translated(parameter.label) + u' ' + valueLabel(parameter, value);
    }
    if (parts.isEmpty() || std::ranges::any_of(all, [&run](const Run* other) { return other->model != run.model; }))
        parts.prepend(translated(run.model->name));
    return parts.join(" · ");
}

} // namespace kinetape
