#include "core/disclosure/worksheet.h"

#include "core/analysis/round_numbers.h"
#include "core/analysis/run_labels.h"
#include "core/disclosure/hiding.h"
#include "core/runs/solve.h"
#include "core/runs/validation.h"
#include "core/text/numbers.h"

#include <random>
#include <utility>

namespace kinetape {
namespace {

constexpr int fewestGaps = 4;
constexpr int mostGaps = 10;

/// Says which tape a question about a gap means, unless that is the printed one.
QString noteOnTape(const Run& about, const Apparatus& apparatus, const TapeReading& printed)
{
    const Axis axis = tapeAxisFor(about.body(), apparatus.tapeAxis);
    if (axis == printed.ticker().axis() && apparatus.tickerRate == printed.rate() && printed.setup().strip == 0)
        return {};
    const Message note{axis == Axis::X
                           ? QT_TRANSLATE_NOOP("Core", "Imagine a tape of the horizontal motion at %1, from the start.")
                           : QT_TRANSLATE_NOOP("Core", "Imagine a tape of the vertical motion at %1, from the start."),
                       {amountText(apparatus.tickerRate, 5, unit::hertz)}};
    return u' ' + note.translated();
}

/// The longest of the first few strips, at the lesson's rate or, if that makes too few dots, a faster one.
TapeReading worksheetTape(const SharedRun& run, const Lesson& lesson)
{
    const auto ticker =
        std::make_shared<const Ticker>(run, lesson.view.apparatus.tickerRate, lesson.view.apparatus.tapeAxis);
    const auto passes = ticker->passes().first(std::min<std::size_t>(2, ticker->passes().size()));
    const bool secondIsBetter = passes.back().times.size() > 2 * passes.front().times.size();
    BenchSetup setup{.rate = lesson.view.apparatus.tickerRate, .gaps = mostGaps, .strip = secondIsBetter ? 1U : 0U};
    for (const double faster : {10, 50, 100}) {
        if (TapeReading(ticker, setup).dotCount() <= fewestGaps + 2)
            setup.rate = std::max(setup.rate, faster);
    }
    const std::int64_t dots = TapeReading(ticker, setup).dotCount();
    const bool countsEveryDot = std::ranges::any_of(lesson.assignment.questions, &Question::asksForAGap);
    setup.every = countsEveryDot || dots <= 14 ? 1 : dots > 30 ? 5 : 2;
    // Dots that lie on top of each other cannot be measured.
    const TapeAnalysis read = TapeReading(ticker, setup).analysis();
    for (std::size_t gap = read.gaps(); gap > 2; --gap)
        setup.gaps = read.gap(gap) < 1e-9 ? static_cast<int>(gap) - 1 : setup.gaps;
    return {ticker, setup};
}

std::vector<WorksheetQuestion> tapeQuestions(const TapeReading& tape)
{
    const TapeAnalysis& analysis = tape.analysis();
    const double seconds = analysis.timeAt(analysis.gaps());
    const auto question = [](Text text, std::size_t dot, double value, const char* unit) {
        return WorksheetQuestion{Message{text, {QString::number(dot)}}.translated(), Answer{value, unit}};
    };
    std::vector questions{
        question(QT_TRANSLATE_NOOP("Core", "What is the average velocity from dot 0 to dot %1?"), analysis.gaps(),
                 analysis.positions.back() / seconds, unit::velocity),
        question(QT_TRANSLATE_NOOP("Core", "Use the gaps up to dot %1 to find the acceleration along the tape."),
                 analysis.gaps(), analysis.byDifferences().value_or(SuccessiveDifferences()).acceleration,
                 unit::acceleration)};
    if (!tape.isSteady())
        questions.back() = {
            translated(QT_TRANSLATE_NOOP("Core", "How do the gaps show that the acceleration is not steady?")),
            {},
            true};
    return questions;
}

/// A question about a run of its own follows the variation wherever that run agreed with the lesson's.
Source sourceAskedAbout(const Question& question, const Source& original, const Source& varied)
{
    if (!question.about || !varied.model() || question.about->model() != varied.model())
        return question.about.value_or(varied);
    const Settings& asked = question.about->simulation()->settings;
    Settings changes;
    for (const auto& [id, value] : varied.simulation()->settings) {
        if (asked.value(id) == original.simulation()->settings.value(id))
            changes.set(id, value);
    }
    return Simulation{varied.model(), afterEdit(*varied.model(), asked, changes)};
}

/// Such as "Angle 30° · Height 2 m". What was recorded or measured has only its title.
QString valuesOf(const Source& source, const std::set<Id>& hidden)
{
    if (!source.simulation())
        return source.title();
    const auto& [model, settings] = *source.simulation();
    QStringList parts;
    for (const Parameter& parameter : model->parameters) {
        if (parameter.isShown(settings) && !hidden.contains(parameter.id))
            parts += translated(parameter.label) + u' '
                   + valueLabel(parameter, settings.value(parameter.id)).replace(u' ', QChar::Nbsp);
    }
    return parts.join(" · ");
}

WorksheetVersion versionFor(const SharedRun& run, const Lesson& lesson)
{
    WorksheetVersion version{run, worksheetTape(run, lesson)};
    if (version.tape.analysis().gaps() < 2 || version.tape.analysis().positions.back() < 1e-3)
        throw Refusal({QT_TRANSLATE_NOOP(
            "Core", "This run makes no tape worth measuring: the body must move a millimetre or more, "
                    "one way, for at least 0.02 s.")});
    version.reduction =
        roundUp125(std::max(1.0, version.tape.analysis().positions.back() / (mostStrips * stripLength)));
    version.questions = tapeQuestions(version.tape);

    // A worksheet is for a student who has answered nothing yet.
    const Hiding hiding({.experiment = lesson.experiment, .assignment = lesson.assignment});
    version.givenValues = valuesOf(run->source, hiding.hiddenIn(run->source));
    version.allValues = valuesOf(run->source, {});
    SharedRun about;
    for (const Question& question : lesson.assignment.questions) {
        about = solveUnlessAmong(sourceAskedAbout(question, lesson.source(), run->source), std::array{run, about});
        QString text = question.textFor(about->source, lesson.apparatusFor(question), hiding.soughtIn(about->source));
        text += remarkOnOwnValues(about->source, run->source, hiding.hiddenIn(about->source));
        if (question.asksForAGap())
            text += noteOnTape(*about, lesson.apparatusFor(question), version.tape);
        version.questions.push_back(
            {text, question.rule ? answerTo(*question.rule, about, lesson.apparatusFor(question)) : std::nullopt,
             !question.rule});
    }
    return version;
}

/// What students must find is varied too, but not what the kept runs are there to compare.
std::set<Id> variedIn(const Lesson& lesson)
{
    const Model& model = *lesson.source().model();
    std::set<Id> ids = Hiding(lesson).hiddenIn(lesson.source());
    std::erase_if(ids, [&model](Id id) { return !model.parameter(id).isNumber(); });
    ids.insert(model.varied.begin(), model.varied.end());
    for (const KeptRun& kept : lesson.experiment.kept)
        std::erase_if(ids, [&](Id id) {
            return kept.run->source.model() == &model
                && kept.run->settings().value(id) != lesson.experiment.settingsOf(model).value(id);
        });
    return ids;
}

bool hasTheSameAnswers(const WorksheetVersion& version, const WorksheetVersion& other)
{
    const auto valueOfAnswer = [](const WorksheetQuestion& question) {
        return answerText(question.answer.value_or(Answer()));
    };
    return std::ranges::equal(version.questions, other.questions, {}, valueOfAnswer, valueOfAnswer);
}

/// Each starting value moves by up to 30%, and is written with `digits` significant digits.
Settings variedSettings(const Lesson& lesson, std::mt19937& random, int digits)
{
    const Model& model = *lesson.source().model();
    const Settings original = lesson.experiment.settingsOf(model);
    const auto factor = [&random] { return 0.7 + 0.6 * static_cast<double>(random()) / 0x1p32; };
    const auto rounded = [digits](double value) {
        return SliderScale{.step = std::pow(10, -Digits::significant(digits, value).decimals)}.snapped(value);
    };
    Settings changes;
    for (const Id id : variedIn(lesson)) {
        if (const Legs* legs = std::get_if<Legs>(&original.value(id))) {
            // One factor for them all, so that a journey that ends at rest still does.
            const double scale = rounded(factor());
            Legs scaled = *legs;
            for (Leg& leg : scaled)
                leg.value = SliderScale{.step = 1e-6}.snapped(leg.value * scale);
            changes.set(id, scaled);
            continue;
        }
        const double value = original.number(id);
        const double moved = value * factor();
        const Parameter& parameter = model.parameter(id);
        const bool isAngle = std::string_view(parameter.unit) == unit::degree;
        if (value == 0 || (isAngle && (std::fmod(value, 90) == 0 || std::floor(moved / 90) != std::floor(value / 90))))
            continue; // level, upright and at rest are the point of a set-up
        changes.set(id, parameter.limits.clamp(rounded(moved)));
    }
    return afterEdit(model, original, changes);
}

bool takesTheSameCourse(const WorksheetVersion& version, const WorksheetVersion& first)
{
    const auto isAnswerable = [](const WorksheetQuestion& question) { return question.answer.has_value(); };
    return version.run->ending() == first.run->ending()
        && version.tape.analysis().gaps() >= std::min<std::size_t>(fewestGaps, first.tape.analysis().gaps())
        && std::ranges::equal(version.questions, first.questions, {}, isAnswerable, isAnswerable);
}

} // namespace

std::vector<WorksheetVersion> worksheetVersions(const Lesson& lesson, int count, std::uint32_t seed)
{
    std::vector versions{versionFor(solve(lesson.source()), lesson)};
    // Every version holds its run until it is printed.
    constexpr std::size_t mostKnots = 3 * mostEvents;
    if (const std::size_t most = mostKnots / versions.front().run->trajectory().knots().size();
        count > 1 && std::cmp_greater(count, most))
        throw Refusal({QT_TRANSLATE_NOOP("Core", "This run has so many events that at most %1 versions can be made. "
                                                 "Shorten its duration, or ask for fewer."),
                       {QString::number(std::max<std::size_t>(most, 1))}});
    std::mt19937 random(seed);
    // Numbers get a digit longer whenever the rounder ones seem to be used up.
    for (int failures = 0; std::ssize(versions) < count;) {
        if (failures == 200 || !lesson.source().simulation())
            throw Refusal(
                {QT_TRANSLATE_NOOP("Core", "Only %1 different versions of this run could be made. Ask for fewer, or "
                                           "give the body a velocity, an acceleration or a height that is not zero."),
                 {QString::number(versions.size())}});
        const Settings settings = variedSettings(lesson, random, 2 + failures++ / 40);
        try {
            WorksheetVersion version = versionFor(solve(Simulation{lesson.source().model(), settings}), lesson);
            const auto isTaken = [&version](const WorksheetVersion& made) { return hasTheSameAnswers(version, made); };
            if (takesTheSameCourse(version, versions.front()) && std::ranges::none_of(versions, isTaken)) {
                versions.push_back(std::move(version));
                failures = 0;
            }
        } catch (const Refusal&) {
            continue; // these numbers pass a limit, so others are drawn
        }
    }
    return versions;
}

} // namespace kinetape
