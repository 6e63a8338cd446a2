// The document, as four plain values, and the few changes that concern more than one of them.
#pragma once

#include "core/lessons/assignment.h"
#include "core/lessons/experiment.h"
#include "core/lessons/student_work.h"
#include "core/lessons/view_options.h"

namespace kinetape {

struct Lesson {
    Experiment experiment;
    Assignment assignment;
    StudentWork work;
    ViewOptions view;

    static Lesson of(const Source& source) { return {{source}}; }

    const Source& source() const { return experiment.source; }
    /// Its own title, or else the name of its source.
    QString title() const { return assignment.title.isEmpty() ? translated(source().name()) : assignment.title; }

    std::vector<QString*> texts();
    /// Brings the texts that came with Kinetape, and that nobody has changed since, into the present language.
    void translate();

    Apparatus apparatusFor(const Question& question) const
    {
        return question.about ? question.apparatus : view.apparatus;
    }
    /// Whether a try at it would still count: it is marked, and has been neither answered rightly nor given up.
    bool isOpen(std::size_t question) const;
    /// How many questions were answered rightly, and how many can be marked.
    std::pair<int, int> tally() const;
    /// The prediction on the sketch pad, if one has been started.
    const Prediction* prediction() const;

    // Each of these keeps the replies with their questions.
    void removeQuestion(std::size_t index);
    void swapQuestions(std::size_t one, std::size_t other);

    /// A student cannot tell that a hidden value has changed, so questions that had the old one get the new one.
    void setValues(const Simulation& changed);
    /// An answer that was shown stays shown, whatever has been cleared or undone since.
    void rememberAnswersShownIn(const Lesson& earlier);

    bool operator==(const Lesson&) const = default;
};

} // namespace kinetape
