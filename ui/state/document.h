// Owns the lesson. Every edit goes through here, and the views are told.
#pragma once

#include "core/analysis/matching_model.h"
#include "ui/state/history.h"
#include "ui/state/shown_run.h"
#include "ui/state/solver.h"

namespace kinetape {

/// How far a change goes, which decides what the playhead and the view keep.
enum class Change : std::uint8_t { Display, Values, Preset, FreshStart };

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
    /// The last good run comes first.
    const std::vector<ShownRun>& runs() const { return m_runs; }
    const Run& run() const { return *m_runs.front().run; }
    const Ticker& ticker() const { return *m_runs.front().ticker; }
    const Solution& solution() const { return m_solution; }
    const Twin& twin() const { return m_solution.twin; }
    /// Of the main run and the kept runs on show, which share one clock.
    const SharedRun& longest() const;
    Range markers() const;
    /// Of a measured main run, between the markers.
    const Fits& fits() const { return m_fits; }
    QString labelOf(const KeptRun& kept) const;
    QString mainLabel() const;
    bool canKeep() const;
    const RunSetup& setupFor(const Question& question) const
    {
        return question.about ? *question.about : run().setup();
    }
    /// Null if it passes a limit.
    SharedRun runFor(const Question& question) const;
    QString textOf(const Question& question) const
    {
        return question.textFor(setupFor(question), m_lesson.apparatusFor(question));
    }
    std::optional<Answer> answerFor(const Question& question) const;
    /// For a parameter of the lesson's model. A teacher who is editing the lesson is free to change all.
    Access accessTo(Id id) const { return accessTo(*m_lesson.model, id); }
    Access accessTo(const Model& model, Id id) const;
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
    void selectModel(const Model& model);
    /// For the model that is named, which a field that is slow to hand over its text may find no longer chosen.
    void change(const Model& model, const Settings& changes);
    void applyPreset(const Preset& preset);
    void restoreDefaults();
    void setUp(const Model& model, const Settings& settings);
    void setTeaching(bool teaching);
    void setOption(Option option, bool on);
    void setTickerRate(double rate);
    void setTapeAxis(Axis axis);
    void setTwinFrameRate(double rate);
    void setMarkers(Range times);
    void keepRun();
    void editKept(const std::function<void(std::vector<KeptRun>&)>& apply);
    /// Follows a change of language, which is not an edit.
    void translate();
    /// Reports text that a field could not use. The next edit clears it.
    void reportFieldError(FieldError fieldError);

    void beginGesture(Gesture gesture);
    void endGesture();

signals:
    /// The lesson, the objection or staleness changed.
    void edited();
    /// Another lesson is about to be shown.
    void opened();
    void runsChanged(kinetape::Change change);

private:
    void commit(Change change);
    void setValues(const Model& model, Settings settings, Change change);
    void show();
    std::vector<const RunSetup*> comparedRuns() const;

    Lesson m_lesson;
    Solution m_solution;
    std::vector<ShownRun> m_runs;
    Fits m_fits;
    mutable std::pair<RunSetup, SharedRun> m_lastAskedAbout; // only one is held, since a run can be large
    Solver m_solver;
    History m_history;
    bool m_teaching = false;
    int m_gestures = 0;
    std::optional<FieldError> m_fieldError;
    Change m_unshown = Change::Display;
    Id m_lastEdited;
    Gesture m_gesture = Gesture::None;
    Settings m_atPress;
};

} // namespace kinetape
