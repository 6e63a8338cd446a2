#include "core/lessons/lesson.h"

#include "core/runs/validation.h"

#include <QCoreApplication>

#include <utility>

namespace kinetape {

std::vector<QString*> Lesson::texts()
{
    std::vector all{&assignment.title, &assignment.aim, &assignment.instructions};
    for (Question& question : assignment.questions)
        all.push_back(&question.text);
    for (KeptRun& run : experiment.kept)
        all.push_back(&run.name);
    return all;
}

void Lesson::translate()
{
    const QMap<QString, QString> before = std::exchange(assignment.originals, {});
    for (QString* text : texts()) {
        if (const QString english = before.value(*text); !english.isEmpty()) {
            *text = QCoreApplication::translate("Lessons", english.toUtf8().constData());
            assignment.originals[*text] = english;
        }
    }
}

bool Lesson::isOpen(std::size_t question) const
{
    const Reply reply = work.replyTo(question);
    return assignment.questions.at(question).rule && !reply.isRight && !reply.wasShown;
}

std::pair<int, int> Lesson::tally() const
{
    return {std::ranges::count_if(work.replies, [](const auto& entry) { return entry.second.isRight; }),
            std::ranges::count_if(assignment.questions,
                                  [](const Question& question) { return question.rule.has_value(); })};
}

const Prediction* Lesson::prediction() const
{
    const Prediction* last = work.predictions.empty() ? nullptr : &work.predictions.back();
    return last && last->quantity == view.predicted && last->about == source() ? last : nullptr;
}

void Lesson::removeQuestion(std::size_t index)
{
    for (; index + 1 < assignment.questions.size(); ++index)
        swapQuestions(index, index + 1);
    assignment.questions.pop_back();
    work.replies.erase(index);
}

void Lesson::swapQuestions(std::size_t one, std::size_t other)
{
    std::swap(assignment.questions.at(one), assignment.questions.at(other));
    const Reply reply = work.replyTo(one);
    work.setReply(one, work.replyTo(other));
    work.setReply(other, reply);
}

void Lesson::setValues(const Simulation& changed)
{
    const Model& model = *changed.model;
    const Settings before = experiment.settingsOf(model);
    experiment.store(changed);
    for (const auto& [id, value] : changed.settings) {
        if (value == before.value(id) || assignment.accessTo(model, id) != Access::Hidden)
            continue;
        for (std::size_t index = 0; index < assignment.questions.size(); ++index) {
            std::optional<Source>& about = assignment.questions[index].about;
            if (!about || about->model() != &model || about->simulation()->settings.value(id) != before.value(id))
                continue;
            about = Simulation{&model, afterEdit(model, about->simulation()->settings, {{id, value}})};
            work.replies.erase(index);
        }
    }
}

void Lesson::rememberAnswersShownIn(const Lesson& earlier)
{
    for (const auto& [index, reply] : earlier.work.replies) {
        if (reply.wasShown && index < assignment.questions.size()
            && assignment.questions[index] == earlier.assignment.questions[index])
            work.replies[index].wasShown = true;
    }
}

} // namespace kinetape
