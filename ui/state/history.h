// Undo and redo. A lesson is one value, so a step is simply the lesson before and the lesson after.
#pragma once

#include "core/lessons/lesson.h"

#include <QUndoStack>

namespace kinetape {

class History : public QUndoStack {
    Q_OBJECT

public:
    History() { setUndoLimit(1000); }

    /// Consecutive edits with the same `series` (one drag, or typing in one field) make one step, unless it is empty.
    void record(const Lesson& before, const Lesson& after, const QString& series);

signals:
    void restoring(const kinetape::Lesson& lesson);
};

} // namespace kinetape
