// The document: everything that a teacher or a learner has chosen, as one plain value.
#pragma once

#include "core/lessons/prediction.h"
#include "core/lessons/question.h"

#include <QMap>

#include <set>

namespace kinetape {

/// What can be switched on and off in the window.
enum class Option : std::uint8_t {
    VelocityArrow,
    AccelerationArrow,
    Components,
    Path,
    AllPasses,
    PositionChart,
    AccelerationChart,
    Speed,
    Displacement,
    Distance,
    HideAnswers,
    EnergyChart,
    Tangent,
    Chord,
    Area,
    Ruler,
    Twin,
    VacuumPath,
    StraightFit,
};

inline constexpr Range tickerRates{1, 100};           // Hz
inline constexpr Range twinFrameRates{1, 240};        // Hz
inline constexpr Range targetDistances{0.1, 100'000}; // m
inline constexpr std::size_t mostKeptRuns = 10;

struct KeptRun {
    SharedRun run;
    int number = 1; // the lowest that was free, which also picks its colour
    QString name;   // empty to be labelled by what differs
    bool hidden = false;

    bool operator==(const KeptRun&) const = default;
};

int freeNumberAmong(const std::vector<KeptRun>& kept);

/// What a student may do with a parameter. These are teaching aids, not secrets.
enum class Access : std::uint8_t { Free, Locked, Hidden };

/// What the lesson holds for one model.
struct ModelSheet {
    explicit ModelSheet(const Model& model);

    Settings settings;
    std::map<Id, Access> restricted;
    std::set<Id> presented; // the sliders that remain when presenting

    Access accessTo(Id id) const { return restricted.contains(id) ? restricted.at(id) : Access::Free; }
    bool operator==(const ModelSheet&) const = default;
};

/// What somebody has written or drawn, as against the values that they have set.
struct Classwork {
    QString title;
    QString aim;
    QString instructions;
    std::vector<Question> questions;
    QString student;
    std::vector<Prediction> predictions;
    std::vector<Throw> throws;

    /// Whether a teacher has made it a lesson.
    bool isSet() const { return !title.isEmpty() || !aim.isEmpty() || !instructions.isEmpty() || !questions.empty(); }
    bool hasStudentWork() const;
    /// How many questions were answered rightly, and how many can be marked.
    std::pair<int, int> tally() const;
    void clearStudentWork();
    bool operator==(const Classwork&) const = default;
};

struct Lesson {
    const Model* model = nullptr;
    std::map<Id, ModelSheet> sheets; // by model; one that is missing has its defaults
    std::vector<KeptRun> kept;
    Classwork classwork;

    std::set<Option> options{Option::VelocityArrow, Option::AccelerationArrow, Option::Path,
                             Option::PositionChart, Option::AccelerationChart, Option::VacuumPath};
    double tickerRate = 5;
    std::optional<Axis> tapeAxis; // none to follow the motion
    double twinFrameRate = 60;
    std::optional<Range> markers;      // the two times of the chord and the area; none for the middle of the run
    std::optional<Quantity> predicted; // the chart that is being sketched
    std::optional<double> target;      // or the place on the ground that is being aimed at
    std::set<Measure> presentedCharts{Measure::Velocity};
    bool presentsTape = true;
    /// For each text that came with Kinetape, its English. This is not saved: a file says what its author wrote.
    QMap<QString, QString> originals;

    static Lesson of(const Model& model, const Settings& settings);

    ModelSheet sheetOf(const Model& any) const { return sheets.contains(any.id) ? sheets.at(any.id) : ModelSheet(any); }
    ModelSheet& sheet() { return sheets.try_emplace(model->id, *model).first->second; }
    Settings settingsOf(const Model& any) const { return sheetOf(any).settings; }
    Settings settings() const { return settingsOf(*model); }
    RunSetup setup() const { return {model, settings()}; }

    std::set<Id> hiddenIn(const Model& any) const;
    std::vector<QString*> texts();
    /// Brings the texts that came with Kinetape, and that nobody has changed since, into the present language.
    void translate();
    Apparatus apparatus() const { return {tickerRate, tapeAxis, twinFrameRate}; }
    void use(const Apparatus& instruments);
    Apparatus apparatusFor(const Question& question) const { return question.about ? question.apparatus : apparatus(); }
    bool showsChart(Measure chart) const;

    /// A student cannot tell that a hidden value has changed, so questions that had the old one get the new one.
    void carryHiddenValuesToQuestions(const Settings& before);
    /// Changes a prediction that the model does not have into one that it does.
    void suitPredictionToModel();
    bool isPredicting() const { return predicted || target; }
    /// Whether a readout or an arrow would give the sketch away.
    bool conceals(Measure measure) const;
    /// Whether an option is out of the user's hands for now: answers stay hidden during a prediction and
    /// while a question is open, and so does the arrow of what is being sketched.
    bool overrules(Option option) const;
    bool has(Option option) const
    {
        return overrules(option) ? option == Option::HideAnswers : options.contains(option);
    }
    /// The prediction on the sketch pad, if one has been started.
    const Prediction* prediction() const;

    bool operator==(const Lesson&) const = default;
};

} // namespace kinetape
