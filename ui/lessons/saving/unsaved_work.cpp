#include "ui/lessons/saving/unsaved_work.h"

#include "core/models/catalogue.h"

namespace kinetape {
namespace {

/// Whether it took more than sliders and presets to make a source.
bool isOwnWork(const Source& source, const Experiment& saved)
{
    const Model* model = source.model();
    if (!model)
        return !saved.find(source.id()) || *saved.find(source.id()) != source;
    return std::ranges::any_of(source.simulation()->settings, [&](const auto& entry) {
        const auto givesIt = [&](const Preset& preset) {
            return model->defaults().with(preset.changes).value(entry.first) == entry.second;
        };
        return std::holds_alternative<Legs>(entry.second) && entry.second != saved.settingsOf(*model).value(entry.first)
            && std::ranges::none_of(model->presets, givesIt);
    });
}

} // namespace

UnsavedWork UnsavedWork::allOf(const Lesson& recovered)
{
    UnsavedWork work(recovered);
    work.m_saved = Lesson::of(Source::of(startingModel()));
    work.m_isRecovered = true;
    return work;
}

void UnsavedWork::noteSave(const Lesson& written)
{
    m_saved = written;
    m_isRecovered = false;
}

Lesson UnsavedWork::startNewLesson()
{
    for (Lesson* lesson : {&m_saved, &m_latest})
        *lesson = {.experiment = lesson->experiment,
                   .assignment = {.originals = lesson->assignment.originals},
                   .view = lesson->view};
    m_isRecovered = false;
    return m_latest;
}

bool UnsavedWork::exists() const
{
    const Experiment& now = m_latest.experiment;
    const auto isOwn = [this](const auto& entry) { return isOwnWork(entry.second, m_saved.experiment); };
    return existsBesidesRuns() || now.kept != m_saved.experiment.kept || isOwnWork(now.source, m_saved.experiment)
        || std::ranges::any_of(now.setAside, isOwn);
}

bool UnsavedWork::existsBesidesRuns() const
{
    return m_isRecovered || m_latest.assignment != m_saved.assignment || m_latest.work != m_saved.work;
}

} // namespace kinetape
