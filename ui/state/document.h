// Owns the lesson. Every edit goes through here, and the views are told which part of it changed.
#pragma once

#include "core/disclosure/disclosure.h"
#include "ui/state/change.h"
#include "ui/state/history.h"
#include "ui/state/solver.h"

namespace kinetape {

/// A drag, whose every step starts again from the values at the press.
enum class Gesture : std::uint8_t { None, Slider, Handle };

struct FieldError {
    Id field;
    Message reason;
};

class Document : public QObject {
    Q_OBJECT

public:
    Document(Lesson lesson, Solution solution);

    const Lesson& lesson() const { return m_lesson; }
    /// Of the last runs that could be solved.
    const Disclosure& disclosure() const { return m_disclosure; }
    /// To start another document from, without solving again.
    const Solution& solution() const { return m_solution; }
    bool canKeep() const;

    Source sourceFor(const Question& question) const;
    QString textOf(const Question& question) const;
    /// For marking. None if that does not happen in the question's run, or the run passes a limit.
    std::optional<Answer> answerFor(const Question& question) const;
    /// For the teacher's editor. Null if it passes a limit.
    SharedRun runFor(const Question& question) const;

    /// A teacher who is editing the lesson is free to change all.
    Access accessTo(const Model& model, Id id) const
    {
        return m_teaching ? Access::Free : m_lesson.assignment.accessTo(model, id);
    }
    bool isTeaching() const { return m_teaching; }
    History& history() { return m_history; }

    const std::optional<FieldError>& fieldError() const { return m_fieldError; }
    /// Whether the run on show is not the one that the fields describe.
    bool isStale() const { return m_fieldError || m_solver.isBusy(); }
    Gesture gesture() const { return m_gesture; }

    /// Starts afresh, with nothing to undo.
    void open(const Lesson& lesson);
    /// Consecutive edits of one `series` are a single step to undo, as are those of a gesture.
    void edit(const std::function<void(Lesson&)>& apply, Change change = Change::Display, const QString& series = {});
    void editView(const std::function<void(ViewOptions&)>& apply);
    void editKept(const std::function<void(std::vector<KeptRun>&)>& apply);

    void setUp(const Source& source);
    void selectModel(const Model& model);
    /// For the model that is named, which a field that is slow to hand over its text may find no longer chosen.
    void change(const Model& model, const Settings& changes);
    void applyPreset(const Preset& preset);
    void restoreDefaults();
    void setOption(Option option, bool on);
    void keepRun();
    /// Only a teacher can also clear the note that an answer was shown.
    void clearWork();
    void setTeaching(bool teaching);

    /// Follows a change of language, which is not an edit.
    void translate();
    /// Reports text that a field could not use. The next edit clears it.
    void reportFieldError(FieldError error);

    void beginGesture(Gesture gesture);
    void endGesture();

    /// Connects one slot to several of the signals below.
    void watch(const QObject* receiver, const std::function<void()>& slot, auto... watched) const
    {
        (connect(this, watched, receiver, slot), ...);
    }

signals:
    void experimentChanged();
    void assignmentChanged();
    void workChanged();
    void viewChanged();
    /// Follows any of those four.
    void edited();
    /// The field error, staleness or teaching changed, or an edit came to nothing: controls should look again.
    void statusChanged();
    /// Another lesson is about to be shown.
    void opened();

    /// There is a new disclosure. This is for the session, which has caught up by the time `runsChanged` follows.
    void disclosed(kinetape::Change change);
    void runsChanged(kinetape::Change change);

private:
    void commit(const Lesson& before, Change change);
    void setValues(const Model& model, Settings settings, Change change);
    void disclose(Change change);

    Lesson m_lesson;
    Solution m_solution;
    Disclosure m_disclosure;
    mutable std::pair<Source, SharedRun> m_lastAskedAbout; // only one is held, since a run can be large
    Solver m_solver;
    History m_history;
    bool m_isAwaited = false; // whether the views have been told that the solver is busy
    bool m_teaching = false;
    std::optional<FieldError> m_fieldError;
    Change m_unshown = Change::Display; // what has happened since the last run was solved
    Id m_lastEdited;
    Gesture m_gesture = Gesture::None;
    int m_gestures = 0;
    Source m_atPress;
};

} // namespace kinetape
