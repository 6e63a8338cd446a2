#include "core/analysis/run_labels.h"

#include "core/runs/quantity_text.h"
#include "core/text/numbers.h"

namespace kinetape {

namespace {

QString legsLabel(const Legs& legs)
{
    QStringList parts;
    for (const Leg& leg : legs)
        parts += Message{QT_TRANSLATE_NOOP("Core", "%1 at %2"),
                         {amountText(leg.seconds, 6, unit::second),
                          amountText(leg.value, 6, leg.holdsVelocity ? unit::velocity : unit::acceleration)}}
                     .translated();
    return parts.join(", ");
}

} // namespace

QString valueLabel(const Parameter& parameter, const Value& value)
{
    if (const Id* choice = std::get_if<Id>(&value))
        return translated(std::ranges::find(parameter.choices, *choice, &Choice::id)->label);
    if (const Legs* legs = std::get_if<Legs>(&value))
        return legsLabel(*legs);
    return amountText(std::get<double>(value), 6, parameter.unit);
}

QString labelAmong(const Source& source, const std::vector<const Source*>& all, const std::set<Id>& hidden)
{
    if (!source.simulation())
        return source.title();
    const Simulation& run = *source.simulation();

    std::multimap<std::ptrdiff_t, QString, std::greater<>> differences; // the most distinctive first
    for (const Parameter& parameter : run.model->parameters) {
        const Value& value = run.settings.value(parameter.id);
        const auto differs = [&](const Source* other) {
            return other->model() == run.model && parameter.isShown(other->simulation()->settings)
                && other->simulation()->settings.value(parameter.id) != value;
        };
        if (const auto count = std::ranges::count_if(all, differs); count > 0 && parameter.isShown(run.settings))
            differences.emplace(count,
                                translated(parameter.label) + u' '
                                    + (hidden.contains(parameter.id) ? hiddenMark : valueLabel(parameter, value)));
    }
    QStringList parts;
    for (const auto& [count, text] : differences)
        parts += text;
    // A long list of values is replaced by the name of the preset that has them.
    for (const Preset& preset : run.model->presets) {
        if (hidden.empty() && parts.join(u' ').size() > 30
            && run.settings == run.model->defaults().with(preset.changes))
            parts = {translated(preset.label)};
    }
    if (parts.isEmpty()
        || std::ranges::any_of(all, [&run](const Source* other) { return other->model() != run.model; }))
        parts.prepend(translated(run.model->name));
    return parts.join(" · ");
}

QString remarkOnOwnValues(const Source& about, const Source& shown, const std::set<Id>& hidden)
{
    if (about == shown)
        return {};
    return " (" + labelAmong(about, {&about, &shown}, hidden) + ')';
}

} // namespace kinetape
