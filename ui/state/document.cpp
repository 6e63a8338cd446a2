#include "ui/state/document.h"

#include "core/models/catalogue.h"
#include "core/runs/solve.h"
#include "core/runs/validation.h"
#include "ui/system/messages.h"

#include <utility>

namespace kinetape {

Document::Document(Lesson lesson, Solution solution)
    : m_lesson(std::move(lesson)), m_solution(std::move(solution)), m_disclosure(m_lesson, m_solution, Hiding(m_lesson))
{
    connect(&m_history, &History::restoring, this, [this](const Lesson& restored) {
        const Lesson before = std::exchange(m_lesson, restored);
        m_lesson.translate();
        if (!m_teaching)
            m_lesson.rememberAnswersShownIn(before);
        commit(before, before.source().id() == restored.source().id() ? Change::Values : Change::FreshStart);
    });
    connect(&m_solver, &Solver::solved, this, [this](const Solution& solved) {
        m_solution = solved;
        disclose(std::exchange(m_unshown, Change::Display));
        if (std::exchange(m_isAwaited, false))
            emit statusChanged();
    });
    connect(&m_solver, &Solver::refused, this, [this](const Message& reason) {
        if (!m_lesson.source().simulation()) // a long measurement can run out of memory, and has no field to blame
            return showFailure(nullptr, Refusal(reason));
        // If no field was edited, the duration is blamed, which models list last.
        const auto& [model, settings] = *m_lesson.source().simulation();
        reportFieldError({settings.has(m_lastEdited) ? m_lastEdited : model->parameters.back().id, reason});
    });
}

bool Document::canKeep() const
{
    const std::vector<KeptRun>& kept = m_lesson.experiment.kept;
    const auto isThisRun = [this](const KeptRun& each) { return m_disclosure.isOf(each.run->source); };
    return !isStale() && kept.size() < mostKeptRuns && std::ranges::none_of(kept, isThisRun);
}

Source Document::sourceFor(const Question& question) const
{
    if (question.about)
        return *question.about;
    // One that asks for a hidden value stays with the model that hides it, though another has a value of that name.
    const Source& shown = m_solution.run->source;
    const Hiding& hiding = m_disclosure.hiding();
    for (const auto& [model, parameter] : hiding.hidden) {
        if (question.rule && question.rule->name == parameter && !hiding.hiddenIn(shown).contains(parameter))
            return m_lesson.experiment.sourceFor(modelNamed(toQString(model)));
    }
    return shown;
}

QString Document::textOf(const Question& question) const
{
    const Source source = sourceFor(question);
    return question.textFor(source, m_lesson.apparatusFor(question), m_disclosure.hiding().soughtIn(source));
}

std::optional<Answer> Document::answerFor(const Question& question) const
{
    const SharedRun about = question.rule ? runFor(question) : nullptr;
    return about ? answerTo(*question.rule, about, m_lesson.apparatusFor(question)) : std::nullopt;
}

SharedRun Document::runFor(const Question& question) const
{
    const Source source = sourceFor(question);
    if (m_disclosure.isOf(source))
        return m_solution.run;
    if (m_lastAskedAbout.first != source) {
        try {
            m_lastAskedAbout = {source, solve(source)};
        } catch (const Refusal&) {
            m_lastAskedAbout = {source, nullptr};
        }
    }
    return m_lastAskedAbout.second;
}

void Document::open(const Lesson& lesson)
{
    const Lesson before = std::exchange(m_lesson, lesson);
    m_history.clear();
    emit opened();
    commit(before, Change::FreshStart);
}

void Document::edit(const std::function<void(Lesson&)>& apply, Change change, const QString& series)
{
    const Lesson before = m_lesson;
    apply(m_lesson);
    m_lesson.view.suitPredictionTo(m_lesson.source());
    if (resetsView(change)) {
        m_lesson.view.apparatus.tapeAxis.reset();
        m_lesson.view.markers.reset();
    }
    if (m_teaching
        && (m_lesson.experiment != before.experiment || m_lesson.view != before.view
            || m_lesson.assignment.locks != before.assignment.locks))
        m_lesson.assignment.setUp = {m_lesson.experiment, m_lesson.view};
    m_history.record(before, m_lesson, m_gesture == Gesture::None ? series : "gesture " + QString::number(m_gestures));
    commit(before, change);
}

void Document::editView(const std::function<void(ViewOptions&)>& apply)
{
    edit([&](Lesson& lesson) { apply(lesson.view); });
}

void Document::editKept(const std::function<void(std::vector<KeptRun>&)>& apply)
{
    edit([&](Lesson& lesson) { apply(lesson.experiment.kept); }, Change::Values);
}

void Document::setUp(const Source& source)
{
    edit([&](Lesson& lesson) { lesson.experiment.choose(source); }, Change::FreshStart);
}

void Document::selectModel(const Model& model)
{
    if (&model != m_lesson.source().model())
        setUp(m_lesson.experiment.sourceFor(model));
}

void Document::change(const Model& model, const Settings& changes)
{
    m_lastEdited = changes.begin()->first;
    const bool isDragged = m_gesture != Gesture::None && &model == m_atPress.model();
    const Settings from = isDragged ? m_atPress.simulation()->settings : m_lesson.experiment.settingsOf(model);
    setValues(model, afterEdit(model, from, changes), Change::Values);
}

void Document::applyPreset(const Preset& preset)
{
    if (const Model* model = m_lesson.source().model())
        setValues(*model, model->defaults().with(preset.changes), Change::Preset);
}

void Document::restoreDefaults()
{
    if (const Model* model = m_lesson.source().model())
        setValues(*model, model->defaults(), Change::FreshStart);
    else
        setUp(m_lesson.source());
}

void Document::setOption(Option option, bool on)
{
    editView([=](ViewOptions& view) {
        view.options.erase(option);
        if (on)
            view.options.insert(option);
    });
}

void Document::keepRun()
{
    if (canKeep())
        editKept([&](std::vector<KeptRun>& kept) { kept.push_back({m_solution.run, freeNumberAmong(kept)}); });
}

void Document::clearWork()
{
    edit([this, before = m_lesson](Lesson& lesson) {
        lesson.work = {};
        if (!m_teaching)
            lesson.rememberAnswersShownIn(before);
    });
}

void Document::setTeaching(bool teaching)
{
    m_teaching = teaching;
    if (Hiding(m_lesson, m_teaching) != m_disclosure.hiding())
        disclose(Change::Display);
    emit statusChanged();
}

void Document::translate()
{
    const Lesson before = m_lesson;
    m_lesson.translate();
    commit(before, Change::Display); // which also drops a field error, whose words are in the old language
    disclose(Change::Display);
}

void Document::reportFieldError(FieldError error)
{
    m_fieldError = std::move(error);
    emit statusChanged();
}

void Document::beginGesture(Gesture gesture)
{
    m_gesture = gesture;
    ++m_gestures;
    m_atPress = m_lesson.source();
}

void Document::endGesture()
{
    if (std::exchange(m_gesture, Gesture::None) != Gesture::None)
        disclose(Change::Values);
}

/// Locked and hidden values stay as they are, and so does everything if that would be a contradiction.
void Document::setValues(const Model& model, Settings settings, Change change)
{
    for (const auto& [id, value] : m_lesson.experiment.settingsOf(model)) {
        if (accessTo(model, id) != Access::Free)
            settings.set(id, value);
    }
    const auto assign = [&](Lesson& lesson) {
        if (afterEdit(model, settings, {}) == settings)
            lesson.setValues({&model, settings});
    };
    edit(assign, change);
}

void Document::commit(const Lesson& before, Change change)
{
    if (resetsView(change))
        m_gesture = Gesture::None; // what was being dragged is gone
    const bool wasStale = isStale();
    m_fieldError.reset();
    m_unshown = combined(m_unshown, change);

    const bool isNewToSee = m_lesson.view != before.view || m_lesson.experiment.kept != before.experiment.kept
                         || Hiding(m_lesson, m_teaching) != m_disclosure.hiding();
    if (m_solution.suits(m_lesson)) {
        m_solver.abandon();
        if (isNewToSee || m_unshown != Change::Display)
            disclose(std::exchange(m_unshown, Change::Display));
    } else {
        if (!m_solver.isBusy() || !Solution::isSameFor(before, m_lesson)) {
            m_isAwaited = false;
            m_solver.request(m_lesson, m_solution);
            m_isAwaited = m_solver.isBusy();
        }
        if (isStale() && isNewToSee)
            disclose(Change::Display);
    }

    if (m_lesson.experiment != before.experiment)
        emit experimentChanged();
    if (m_lesson.assignment != before.assignment)
        emit assignmentChanged();
    if (m_lesson.work != before.work)
        emit workChanged();
    if (m_lesson.view != before.view)
        emit viewChanged();
    if (m_lesson != before)
        emit edited();
    if (m_lesson == before || wasStale || isStale())
        emit statusChanged();
}

void Document::disclose(Change change)
{
    m_disclosure = Disclosure(m_lesson, m_solution, Hiding(m_lesson, m_teaching), &m_disclosure);
    emit disclosed(change);
    emit runsChanged(change);
}

} // namespace kinetape
