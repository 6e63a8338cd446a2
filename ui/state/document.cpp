#include "ui/state/document.h"

#include "core/analysis/round_numbers.h"
#include "core/analysis/run_labels.h"
#include "core/models/validation.h"

namespace kinetape {

Document::Document(Lesson lesson, Solution solution) : m_lesson(std::move(lesson)), m_solution(std::move(solution))
{
    show();
    connect(&m_history, &History::restoring, this, [this](const Lesson& restored) {
        const bool sameModel = restored.model == m_lesson.model;
        m_lesson = restored;
        m_lesson.translate();
        commit(sameModel ? Change::Values : Change::FreshStart);
    });
    connect(&m_solver, &Solver::solved, this, [this](const Solution& solved) {
        m_solution = solved;
        show();
        emit edited();
    });
    connect(&m_solver, &Solver::refused, this, [this](const Message& reason) {
        reportFieldError({m_lesson.settings().has(m_lastEdited) ? m_lastEdited : "duration", reason});
    });
}

const SharedRun& Document::longest() const
{
    const auto length = [](const ShownRun& shown) { return shown.role <= Role::Kept ? shown.run->duration() : -1; };
    return std::ranges::max_element(m_runs, {}, length)->run;
}

Range Document::markers() const
{
    const Range whole{0, run().duration()};
    if (run().measurement && !m_lesson.markers)
        return whole;
    const SliderScale round{.step = roundUp125(std::max(whole.max, 1e-3) / 20)};
    const Range wanted =
        m_lesson.markers.value_or(Range{round.snapped(whole.max / 4), round.snapped(whole.max * 3 / 4)});
    // Stopping at the end of the run would give its length away.
    return m_lesson.has(Option::HideAnswers) ? wanted : Range{whole.clamp(wanted.min), whole.clamp(wanted.max)};
}

std::vector<const RunSetup*> Document::comparedRuns() const
{
    std::vector all{&m_solution.run->setup()};
    for (const KeptRun& kept : m_lesson.kept)
        all.push_back(kept.run.get());
    return all;
}

QString Document::labelOf(const KeptRun& kept) const
{
    return kept.name.isEmpty() ? labelAmong(*kept.run, comparedRuns(), m_lesson.hiddenIn(*kept.run->model)) : kept.name;
}

QString Document::mainLabel() const
{
    return labelAmong(run(), comparedRuns(), m_lesson.hiddenIn(*run().model));
}

bool Document::canKeep() const
{
    const auto isThisRun = [this](const KeptRun& kept) { return kept.run->setup() == run().setup(); };
    return !isStale() && m_lesson.kept.size() < mostKeptRuns && std::ranges::none_of(m_lesson.kept, isThisRun);
}

SharedRun Document::runFor(const Question& question) const
{
    const RunSetup& setup = setupFor(question);
    if (setup == m_solution.run->setup())
        return m_solution.run;
    if (m_lastAskedAbout.first != setup) {
        try {
            m_lastAskedAbout = {setup, solve(setup)};
        } catch (const Refusal&) {
            m_lastAskedAbout = {setup, nullptr};
        }
    }
    return m_lastAskedAbout.second;
}

std::optional<Answer> Document::answerFor(const Question& question) const
{
    const SharedRun about = question.rule ? runFor(question) : nullptr;
    return about ? answerTo(*question.rule, about, m_lesson.apparatusFor(question)) : std::nullopt;
}

Access Document::accessTo(const Model& model, Id id) const
{
    const ModelSheet sheet = m_lesson.sheetOf(model);
    if (model.replay && sheet.settings.has(id))
        return Access::Hidden;
    return m_teaching ? Access::Free : sheet.accessTo(id);
}

void Document::open(const Lesson& lesson)
{
    m_lesson = lesson;
    m_history.clear();
    emit opened();
    commit(Change::FreshStart);
}

void Document::edit(const std::function<void(Lesson&)>& apply, Change change, const QString& series)
{
    const Lesson before = m_lesson;
    apply(m_lesson);
    m_lesson.suitPredictionToModel();
    if (change >= Change::Preset) {
        m_lesson.tapeAxis.reset();
        m_lesson.markers.reset();
    }
    m_history.record(before, m_lesson, m_gesture == Gesture::None ? series : "gesture " + QString::number(m_gestures));
    commit(change);
}

void Document::selectModel(const Model& model)
{
    if (&model != m_lesson.model)
        edit([&](Lesson& lesson) { lesson.model = &model; }, Change::FreshStart);
}

void Document::change(const Model& model, const Settings& changes)
{
    m_lastEdited = changes.begin()->first;
    const bool isDragged = m_gesture != Gesture::None && &model == m_lesson.model;
    setValues(model, afterEdit(model, isDragged ? m_atPress : m_lesson.settingsOf(model), changes), Change::Values);
}

void Document::applyPreset(const Preset& preset)
{
    setValues(*m_lesson.model, m_lesson.model->defaults().with(preset.changes), Change::Preset);
}

void Document::restoreDefaults()
{
    setValues(*m_lesson.model, m_lesson.model->defaults(), Change::FreshStart);
}

void Document::setUp(const Model& model, const Settings& settings)
{
    const auto assign = [&](Lesson& lesson) {
        lesson.model = &model;
        lesson.sheet().settings = settings;
    };
    edit(assign, Change::FreshStart);
}

void Document::setTeaching(bool teaching)
{
    m_teaching = teaching;
    emit edited();
}

void Document::setOption(Option option, bool on)
{
    const auto toggle = [=](Lesson& lesson) {
        lesson.options.erase(option);
        if (on)
            lesson.options.insert(option);
    };
    edit(toggle);
}

void Document::setTickerRate(double rate)
{
    edit([=](Lesson& lesson) { lesson.tickerRate = rate; });
}

void Document::setTapeAxis(Axis axis)
{
    edit([=](Lesson& lesson) { lesson.tapeAxis = axis; });
}

void Document::setTwinFrameRate(double rate)
{
    edit([=](Lesson& lesson) { lesson.twinFrameRate = rate; });
}

void Document::setMarkers(Range times)
{
    edit([=](Lesson& lesson) { lesson.markers = times; });
}

void Document::keepRun()
{
    if (!canKeep())
        return;
    editKept([&](std::vector<KeptRun>& kept) { kept.push_back({m_solution.run, freeNumberAmong(kept)}); });
}

void Document::editKept(const std::function<void(std::vector<KeptRun>&)>& apply)
{
    edit([&](Lesson& lesson) { apply(lesson.kept); }, Change::Values);
}

void Document::translate()
{
    m_lesson.translate();
    if (m_fieldError) // its words are in the old language
        commit(Change::Display);
    show();
    emit edited();
}

void Document::reportFieldError(FieldError fieldError)
{
    m_fieldError = std::move(fieldError);
    emit edited();
}

void Document::beginGesture(Gesture gesture)
{
    m_gesture = gesture;
    ++m_gestures;
    m_atPress = m_lesson.settings();
}

void Document::endGesture()
{
    if (std::exchange(m_gesture, Gesture::None) != Gesture::None)
        emit runsChanged(Change::Values);
}

/// Locked and hidden values stay as they are, and so does everything if that would be a contradiction.
void Document::setValues(const Model& model, Settings settings, Change change)
{
    const Settings now = m_lesson.settingsOf(model);
    for (const auto& [id, value] : now) {
        if (accessTo(model, id) != Access::Free)
            settings.set(id, value);
    }
    const bool isValid = afterEdit(model, settings, {}) == settings;
    const auto assign = [&](Lesson& lesson) {
        if (!isValid || settings == now)
            return;
        const Settings before = lesson.settings();
        lesson.sheets.try_emplace(model.id, model).first->second.settings = settings;
        lesson.carryHiddenValuesToQuestions(before);
    };
    edit(assign, change);
}

void Document::commit(Change change)
{
    if (change >= Change::Preset)
        m_gesture = Gesture::None; // what was being dragged is gone
    m_fieldError.reset();
    m_unshown = std::max(m_unshown, change);

    if (m_solution.suits(m_lesson)) {
        m_solver.abandon();
        show();
        emit edited();
        return;
    }
    m_solver.request(m_lesson, m_solution);
    if (m_solver.isBusy())
        emit edited();
}

void Document::show()
{
    const std::vector<ShownRun> before = std::exchange(m_runs, {});
    const auto add = [&](const SharedRun& run, Role role, int number = 0, const QString& label = {}) {
        const Axis axis = tapeAxisFor(*run, m_lesson.tapeAxis);
        const auto old = std::ranges::find(before, run, &ShownRun::run);
        const bool reusable = old != before.end() && old->ticker->axis() == axis
                           && old->ticker->tickTimes().rate == tickTimesOf(*run, m_lesson.tickerRate).rate;
        m_runs.push_back({run, reusable ? old->ticker : std::make_shared<const Ticker>(run, m_lesson.tickerRate, axis),
                          role, number, label});
    };
    add(m_solution.run, Role::Main);
    if (m_lesson.has(Option::Twin) && twin().run)
        add(twin().run, Role::Twin);
    for (const KeptRun& kept : m_lesson.kept) {
        if (!kept.hidden)
            add(kept.run, Role::Kept, kept.number, labelOf(kept));
    }
    if (m_lesson.has(Option::VacuumPath) && m_solution.vacuum)
        add(m_solution.vacuum, Role::Vacuum, 0, tr("without air"));
    m_fits = run().measurement ? fitsOf(run(), markers(), m_lesson.has(Option::StraightFit)) : Fits();
    emit runsChanged(std::exchange(m_unshown, Change::Display));
}

} // namespace kinetape
