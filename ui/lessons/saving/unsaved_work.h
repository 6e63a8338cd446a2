// Decides whether a lesson holds anything that somebody made and has not saved.
#pragma once

#include "core/lessons/lesson.h"

namespace kinetape {

/// Its values and runs, with no words, answers or locks.
Lesson withoutClasswork(Lesson lesson);

/// Writing, answers, sketches, throws, locks, kept runs, measurements, stages and a studied game are work. Other values
/// and what is shown are work only where a teacher has changed them with the lesson editor open.
class UnsavedWork {
public:
    explicit UnsavedWork(const Lesson& opened) : m_saved(opened), m_latest(opened) {}
    /// For a lesson of which nothing is in its file yet.
    static UnsavedWork allOf(const Lesson& recovered);

    void noteEdit(const Lesson& now, bool byTeacher);
    /// The lesson may have been edited since the one that was `written`.
    void noteSave(const Lesson& written);
    /// A new lesson carries on the runs of the old one, which are no more saved than they were.
    void noteNewLesson(const Lesson& blank);
    /// For a lesson with no file, which is as good as saved in any language.
    void translate() { m_saved.translate(); }

    bool exists() const { return hasNewRuns() || existsBesidesRuns(); }
    bool existsBesidesRuns() const;
    /// Even if only by a slider.
    bool differsFromSaved() const { return m_latest != m_saved; }

private:
    /// A model and one of its parameters. With no parameter it is the model's presented sliders, and with no model
    /// either it is the choice of model and of what is shown.
    using Part = std::pair<Id, Id>;

    static std::set<Part> differences(const Lesson& one, const Lesson& other);
    std::set<Part> unsavedSetUp() const;
    bool hasNewRuns() const;

    Lesson m_saved;
    Lesson m_latest;
    std::set<Part> m_setUp; // what a teacher has changed since the last save, and perhaps undone
    bool m_isRecovered = false;
};

} // namespace kinetape
