// Decides whether a lesson holds anything that somebody made and has not saved.
#pragma once

#include "core/lessons/lesson.h"

namespace kinetape {

/// The assignment and the student's work always count. So do kept runs, measurements, a studied game and a journey's
/// legs. Other values and the view options count only as the set-up in the assignment.
class UnsavedWork {
public:
    explicit UnsavedWork(const Lesson& opened) : m_saved(opened), m_latest(opened) {}
    /// For a lesson of which nothing is in its file yet.
    static UnsavedWork allOf(const Lesson& recovered);

    void noteEdit(const Lesson& now) { m_latest = now; }
    /// The lesson may have been edited since the one that was `written`.
    void noteSave(const Lesson& written);
    /// Returns the latest lesson's experiment and view options as a new lesson. Its runs are no more saved than before.
    Lesson startNewLesson();
    /// For a lesson with no file, which is as good as saved in any language.
    void translate() { m_saved.translate(); }

    bool exists() const;
    bool existsBesidesRuns() const;
    /// Even if only by a slider.
    bool differsFromSaved() const { return m_latest != m_saved; }

private:
    Lesson m_saved;
    Lesson m_latest;
    bool m_isRecovered = false;
};

} // namespace kinetape
