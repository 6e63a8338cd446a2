#include "ui/state/document.h"

#include "core/models/validation.h"

namespace kinetape {

Document::Document(const SharedRun& first)
    : m_lesson{.model = first->model, .remembered = {{first->model->id, first->settings}}}
{
    show(first);
    connect(&m_solver, &Solver::solved, this, [this](const SharedRun& run) {
        show(run);
        emit edited();
    });
    connect(&m_solver, &Solver::refused, this, [this](const Message& reason) {
        object({m_lesson.settings().has(m_lastEdited) ? m_lastEdited : "duration", reason});
    });
}

void Document::selectModel(const Model& model)
{
    if (&model != m_lesson.model)
        commit([&](Lesson& lesson) { lesson.model = &model; }, Change::FreshStart);
}

void Document::change(const Settings& changes)
{
    m_lastEdited = changes.begin()->first;
    const Settings base = m_gesture == Gesture::None ? m_lesson.settings() : m_atPress;
    setValues(afterEdit(*m_lesson.model, base, changes), Change::Values);
}

void Document::applyPreset(const Preset& preset)
{
    setValues(m_lesson.model->defaults().with(preset.changes), Change::Preset);
}

void Document::restoreDefaults()
{
    setValues(m_lesson.model->defaults(), Change::FreshStart);
}

void Document::setOption(Option option, bool on)
{
    const auto toggle = [=](Lesson& lesson) {
        lesson.options.erase(option);
        if (on)
            lesson.options.insert(option);
    };
    commit(toggle, Change::Display);
}

void Document::setTickerRate(double rate)
{
    commit([=](Lesson& lesson) { lesson.tickerRate = rate; }, Change::Display);
}

void Document::setTapeAxis(Axis axis)
{
    commit([=](Lesson& lesson) { lesson.tapeAxis = axis; }, Change::Display);
}

void Document::object(Objection objection)
{
    m_objection = std::move(objection);
    emit edited();
}

void Document::beginGesture(Gesture gesture)
{
    m_gesture = gesture;
    m_atPress = m_lesson.settings();
}

void Document::endGesture()
{
    if (std::exchange(m_gesture, Gesture::None) != Gesture::None)
        emit runsChanged(Change::Values);
}

void Document::setValues(const Settings& settings, Change change)
{
    const auto assign = [&](Lesson& lesson) {
        lesson.remembered[lesson.model->id] = settings;
        if (change != Change::Values)
            lesson.tapeAxis.reset();
    };
    commit(assign, change);
}

void Document::commit(const std::function<void(Lesson&)>& edit, Change change)
{
    edit(m_lesson);
    m_objection.reset();
    m_unshown = std::max(m_unshown, change);

    const Settings settings = m_lesson.settings();
    if (run().model == m_lesson.model && run().settings == settings) {
        m_solver.abandon();
        show(m_runs.front().run);
        emit edited();
        return;
    }
    m_solver.request(*m_lesson.model, settings);
    if (m_solver.isBusy())
        emit edited();
}

void Document::show(const SharedRun& run)
{
    m_runs = {{run, std::make_shared<const Ticker>(run, m_lesson.tickerRate, m_lesson.tapeAxis)}};
    emit runsChanged(std::exchange(m_unshown, Change::Display));
}

} // namespace kinetape
