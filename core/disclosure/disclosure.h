// The one way from the runs to whatever shows them: a view, a screen reader or an export. What may not be shown comes
// out as none, as nothing, or as a question mark.
#pragma once

#include "core/analysis/matching_model.h"
#include "core/disclosure/hiding.h"
#include "core/disclosure/shown_run.h"
#include "core/disclosure/solution.h"
#include "core/lessons/sketch_score.h"
#include "core/runs/quantity_text.h"

namespace kinetape {

class Moment;

class Disclosure {
public:
    /// The tapes and fits of the disclosure `before` are used again where they are the same.
    Disclosure(const Lesson& lesson, Solution solution, Hiding hiding, const Disclosure* before = nullptr);

    /// What may be shown while the playhead is at a time.
    Moment at(double time) const;

    // What is hidden

    const Hiding& hiding() const { return m_hiding; }
    /// The results, the equations, and all that is later than the playhead.
    bool hidesAnswers() const { return has(Option::HideAnswers); }
    bool shows(Measure measure) const { return !m_withheld.contains(chartOf(measure)); }
    bool allowsPredicting(Measure measure) const { return !m_soughtMeasures.contains(measure); }
    /// Whether the student has still to find something that a worksheet's key would give.
    bool withholdsKey() const { return m_hiding.awaitsReplies || !m_hiding.sought.empty(); }
    /// Whether a journey's legs may be drawn as their velocity graph, from which any of its charts can be read.
    bool allowsInputGraph() const { return !m_hiding.sketched && shows(Measure::Velocity); }
    /// Whether an option is out of the user's hands for now.
    bool overrules(Option option) const;
    bool has(Option option) const
    {
        return overrules(option) ? option == Option::HideAnswers : m_view.options.contains(option);
    }

    // What kind of run the main one is

    /// Null unless it is simulated.
    const Model* model() const { return run().source.model(); }
    bool isOf(const Source& source) const { return run().source == source; }
    bool isMeasured() const { return run().measurement() != nullptr; }
    bool isPlanar() const { return run().body().axes.size() > 1; }
    std::vector<Quantity> componentsOf(std::initializer_list<Measure> measures) const;
    QuantityFormat formatOf(Quantity quantity) const { return {quantity, run()}; }
    /// For the clock, which runs until the longest run has ended.
    QuantityFormat clockFormat() const;
    /// What to try, if the run is over as soon as it starts.
    QString hint() const;

    // The runs beside it

    std::vector<RunName> keptRuns() const;
    QString labelOf(const KeptRun& kept) const;
    QString mainLabel() const;

    // Values of the whole run

    std::optional<double> length() const { return hidesAnswers() ? std::nullopt : std::optional(longest().duration()); }
    std::optional<double> mass() const;
    std::span<const Event> events() const { return hidesAnswers() ? std::span<const Event>() : run().events; }
    bool canFind(Quantity quantity) const { return !hidesAnswers() && shows(quantity.measure); }
    std::vector<Range> timesWhen(Quantity quantity, double value) const;
    /// A name and a value for each result, and for each comparison with a kept run.
    std::vector<std::pair<QString, QString>> results() const;
    /// All of the run's sets, unless there are more than two: then only the one in force at a time.
    std::span<const EquationSet> equationSetsAt(double time) const;
    std::vector<Equation> equationsOf(const EquationSet& set) const { return set.write(run(), set.since); }
    Verdict verdictOn(const Prediction& prediction) const { return judge(prediction, run()); }

    // The instruments

    /// One for each body. A tape is there to be measured, so it is never hidden.
    const std::vector<SharedTicker>& tickers() const { return m_runs.front().tickers; }
    Axis tapeAxisFor(std::optional<Axis> wanted) const { return kinetape::tapeAxisFor(run().body(), wanted); }
    /// Whether the working of a tape, which gives the velocities and the acceleration, may be revealed.
    bool allowsTapeAnswers() const
    {
        return !overrules(Option::HideAnswers) && shows(Measure::Velocity) && shows(Measure::Acceleration);
    }
    Range markers() const;
    /// The measured points between the markers, if there are enough of them to fit.
    std::span<const Sample> fittedPoints() const;
    Fits fits() const { return hidesAnswers() ? Fits() : m_fits; }
    /// What the fit leaves over at some hundreds of those points, as (time, metres).
    std::map<Axis, std::vector<Vec2>> residuals() const;
    /// Needs some `fits`.
    Matching matchingModel() const { return kinetape::matchingModel(run(), fits()); }

    // For the clock, the camera and the pictures alone, which have to know the whole of a motion in advance. A picture
    // draws nothing later than `Moment::shownUntil`, and no measure that is not shown.

    /// The main run comes first.
    const std::vector<ShownRun>& runsToDraw() const { return m_runs; }
    double timeToPlay() const { return longest().duration(); }

private:
    friend class Moment;

    const Run& run() const { return *m_solution.run; }
    const Run& longest() const;
    QString labelAmongRuns(const Source& source) const;
    std::pair<QString, QString> comparisonWith(const ShownRun& kept) const;

    Solution m_solution;
    std::vector<KeptRun> m_kept;
    ViewOptions m_view;
    Hiding m_hiding;
    std::set<Measure> m_soughtMeasures; // which state a value that is to be found
    std::set<Measure> m_withheld;       // those, and the one that is being sketched
    std::vector<ShownRun> m_runs;
    Fits m_fits;
};

} // namespace kinetape
