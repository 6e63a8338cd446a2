#include "core/lessons/lesson.h"

#include "core/models/validation.h"

#include <QCoreApplication>

namespace kinetape {

int freeNumberAmong(const std::vector<KeptRun>& kept)
{
    int number = 1;
    while (std::ranges::count(kept, number, &KeptRun::number) > 0)
        ++number;
    return number;
}

ModelSheet::ModelSheet(const Model& model) : settings(model.defaults())
{
    for (const Parameter& parameter : model.parameters) {
        if (parameter.isNumber() && presented.size() < 3 && parameter.isShown(settings))
            presented.insert(parameter.id);
    }
}

bool Classwork::hasStudentWork() const
{
    const auto isAnswered = [](const Question& question) { return question.reply != Reply{}; };
    return !student.isEmpty() || !predictions.empty() || !throws.empty() || std::ranges::any_of(questions, isAnswered);
}

std::pair<int, int> Classwork::tally() const
{
    return {std::ranges::count_if(questions, [](const Question& question) { return question.reply.isRight; }),
            std::ranges::count_if(questions, [](const Question& question) { return question.rule.has_value(); })};
}

void Classwork::clearStudentWork()
{
    *this = {title, aim, instructions, questions};
    for (Question& question : questions)
        question.reply = {};
}

Lesson Lesson::of(const Model& model, const Settings& settings)
{
    Lesson lesson{&model};
    lesson.sheet().settings = settings;
    return lesson;
}

std::set<Id> Lesson::hiddenIn(const Model& any) const
{
    std::set<Id> ids;
    for (const auto& [id, access] : sheetOf(any).restricted) {
        if (access == Access::Hidden)
            ids.insert(id);
    }
    return ids;
}

std::vector<QString*> Lesson::texts()
{
    std::vector all{&classwork.title, &classwork.aim, &classwork.instructions};
    for (Question& question : classwork.questions)
        all.push_back(&question.text);
    for (KeptRun& run : kept)
        all.push_back(&run.name);
    return all;
}

void Lesson::translate()
{
    const QMap<QString, QString> before = std::exchange(originals, {});
    for (QString* text : texts()) {
        if (const QString english = before.value(*text); !english.isEmpty()) {
            *text = QCoreApplication::translate("Lessons", english.toUtf8().constData());
            originals[*text] = english;
        }
    }
}

void Lesson::use(const Apparatus& instruments)
{
    tickerRate = instruments.tickerRate;
    tapeAxis = instruments.tapeAxis;
    twinFrameRate = instruments.twinFrameRate;
}

bool Lesson::showsChart(Measure chart) const
{
    return chart == Measure::Velocity
        || has(chart == Measure::Position       ? Option::PositionChart
               : chart == Measure::Acceleration ? Option::AccelerationChart
                                                : Option::EnergyChart);
}

void Lesson::carryHiddenValuesToQuestions(const Settings& before)
{
    const Settings now = settings();
    for (const Id id : hiddenIn(*model)) {
        for (Question& question : classwork.questions) {
            if (now.value(id) == before.value(id) || !question.about || question.about->model != model
                || question.about->settings.value(id) != before.value(id))
                continue;
            question.about->settings = afterEdit(*model, question.about->settings, {{id, now.value(id)}});
            question.reply = {};
        }
    }
}

void Lesson::suitPredictionToModel()
{
    if (target && (predicted || !model->throwsAtTargets)) {
        target.reset();
        predicted = predicted.value_or(Quantity{Measure::Velocity});
    }
    if (predicted && std::ranges::count(model->axes, predicted->axis) == 0)
        predicted->axis = model->axes.front();
}

bool Lesson::conceals(Measure measure) const
{
    if (!predicted || (prediction() && prediction()->score))
        return false;
    const Measure like = measure == Measure::Speed                                        ? Measure::Velocity
                       : measure == Measure::Displacement || measure == Measure::Distance ? Measure::Position
                                                                                          : measure;
    return like == predicted->measure;
}

bool Lesson::overrules(Option option) const
{
    switch (option) {
    case Option::HideAnswers:
        return isPredicting() || (!model->replay && std::ranges::any_of(classwork.questions, &Question::isOpen));
    case Option::VelocityArrow: return conceals(Measure::Velocity);
    case Option::AccelerationArrow: return conceals(Measure::Acceleration);
    case Option::Twin: return model->replay != nullptr; // which has no rules to follow
    default: return false;
    }
}

const Prediction* Lesson::prediction() const
{
    if (classwork.predictions.empty() || classwork.predictions.back().quantity != predicted)
        return nullptr;
    const Prediction& last = classwork.predictions.back();
    return last.about == setup() ? &last : nullptr;
}

} // namespace kinetape
