#include "ui/lessons/saving/unsaved_work.h"

#include "core/models/catalogue.h"
#include "core/models/measured.h"
#include "core/models/recording.h"

namespace kinetape {
namespace {

std::map<Id, std::map<Id, Access>> restrictionsOf(const Lesson& lesson)
{
    std::map<Id, std::map<Id, Access>> all;
    for (const auto& [model, sheet] : lesson.sheets) {
        if (!sheet.restricted.empty())
            all[model] = sheet.restricted;
    }
    return all;
}

Lesson modelAndViewOf(Lesson lesson)
{
    lesson.sheets.clear();
    lesson.kept.clear();
    lesson.classwork = {};
    lesson.originals.clear();
    return lesson;
}

/// Stages are drawn or typed one by one, unless they come with the model.
bool hasOwnLegs(const Lesson& lesson, const Lesson& saved)
{
    for (const Model& model : catalogue()) {
        for (const Parameter& parameter : model.parameters) {
            if (!std::holds_alternative<Legs>(parameter.initial))
                continue;
            const Value value = lesson.settingsOf(model).value(parameter.id);
            const auto givesThem = [&](const Preset& preset) {
                return preset.changes.has(parameter.id) && preset.changes.value(parameter.id) == value;
            };
            if (value != parameter.initial && value != saved.settingsOf(model).value(parameter.id)
                && std::ranges::none_of(model.presets, givesThem))
                return true;
        }
    }
    return false;
}

} // namespace

Lesson withoutClasswork(Lesson lesson)
{
    lesson.classwork = {};
    for (auto& [model, sheet] : lesson.sheets)
        sheet.restricted.clear();
    return lesson;
}

UnsavedWork UnsavedWork::allOf(const Lesson& recovered)
{
    UnsavedWork work(Lesson{recovered.model});
    work.m_latest = recovered;
    work.m_isRecovered = true;
    return work;
}

void UnsavedWork::noteEdit(const Lesson& now, bool byTeacher)
{
    if (byTeacher)
        m_setUp.merge(differences(m_latest, now));
    m_latest = now;
}

void UnsavedWork::noteSave(const Lesson& written)
{
    m_saved = written;
    m_setUp = unsavedSetUp();
    m_isRecovered = false;
}

void UnsavedWork::noteNewLesson(const Lesson& blank)
{
    m_saved = withoutClasswork(m_saved);
    m_latest = blank;
    m_setUp.clear();
    m_isRecovered = false;
}

bool UnsavedWork::existsBesidesRuns() const
{
    return m_isRecovered || m_latest.classwork != m_saved.classwork
        || restrictionsOf(m_latest) != restrictionsOf(m_saved) || !unsavedSetUp().empty();
}

bool UnsavedWork::hasNewRuns() const
{
    const auto isNew = [this](const Model& model) { return m_latest.settingsOf(model) != m_saved.settingsOf(model); };
    return m_latest.kept != m_saved.kept || isNew(measuredModel()) || isNew(recordedModel())
        || hasOwnLegs(m_latest, m_saved);
}

std::set<UnsavedWork::Part> UnsavedWork::unsavedSetUp() const
{
    std::set<Part> parts;
    if (!m_setUp.empty())
        std::ranges::set_intersection(m_setUp, differences(m_saved, m_latest), std::inserter(parts, parts.end()));
    return parts;
}

std::set<UnsavedWork::Part> UnsavedWork::differences(const Lesson& one, const Lesson& other)
{
    std::set<Part> parts;
    if (modelAndViewOf(one) != modelAndViewOf(other))
        parts.emplace();
    for (const Model& model : catalogue()) {
        const ModelSheet first = one.sheetOf(model);
        const ModelSheet second = other.sheetOf(model);
        if (first.presented != second.presented)
            parts.emplace(model.id, Id());
        for (const auto& [id, value] : first.settings) {
            if (value != second.settings.value(id) || first.accessTo(id) != second.accessTo(id))
                parts.emplace(model.id, id);
        }
    }
    return parts;
}

} // namespace kinetape
