// Owns the lesson. Every edit goes through here, and the views are told.
#pragma once

#include "ui/state/shown_run.h"
#include "ui/state/solver.h"

namespace kinetape {

/// How far a change goes, which decides what the playhead and the view keep.
enum class Change : std::uint8_t { Display, Values, Preset, FreshStart };

/// A drag, whose every step starts again from the values at the press.
enum class Gesture : std::uint8_t { None, Slider, Handle };

struct Objection {
    Id field;
    Message reason;
};

class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(const SharedRun& first);

    const Lesson& lesson() const { return m_lesson; }
    /// The last good run comes first.
    const std::vector<ShownRun>& runs() const { return m_runs; }
    const Run& run() const { return *m_runs.front().run; }
    const Ticker& ticker() const { return *m_runs.front().ticker; }
    const Twin& twin() const { return m_solution.twin; }
    /// Of the main run and the kept runs on show, which share one clock.
    const SharedRun& longest() const;
    Range markers() const;
    QString labelOf(const KeptRun& kept) const;
    QString mainLabel() const;
    bool canKeep() const;

    const std::optional<Objection>& objection() const { return m_objection; }
    /// Whether the run on show is not the one that the fields describe.
    bool isStale() const { return m_objection || m_solver.isBusy(); }
    Gesture gesture() const { return m_gesture; }

    void selectModel(const Model& model);
    void change(const Settings& changes);
    void applyPreset(const Preset& preset);
    void restoreDefaults();
    void setOption(Option option, bool on);
    void setTickerRate(double rate);
    void setTapeAxis(Axis axis);
    void setTwinFrameRate(double rate);
    void setMarkers(Range times);
    void keepRun();
    void editKept(const std::function<void(std::vector<KeptRun>&)>& edit);
    /// Makes the runs' labels again, in a new language.
    void relabel() { show(); }
    /// Reports text that a field could not use. The next edit clears it.
    void object(Objection objection);

    void beginGesture(Gesture gesture);
    void endGesture();

signals:
    /// The lesson, the objection or staleness changed.
    void edited();
    void runsChanged(kinetape::Change change);

private:
    void commit(const std::function<void(Lesson&)>& edit, Change change);
    void setValues(const Settings& settings, Change change);
    void show();
    std::vector<const Run*> comparedRuns() const;

    Lesson m_lesson;
    Solution m_solution;
    std::vector<ShownRun> m_runs;
    Solver m_solver;
    std::optional<Objection> m_objection;
    Change m_unshown = Change::Display;
    Id m_lastEdited;
    Gesture m_gesture = Gesture::None;
    Settings m_atPress;
};

} // namespace kinetape
