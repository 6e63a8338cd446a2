// Lessons and measurements to work on, and ways to answer the questions that protect them.
#pragma once

#include "core/runs/solve.h"
#include "tests/support/learner.h"
#include "tests/support/program.h"
#include "ui/system/lesson_storage.h"

#include <QPushButton>

namespace kinetape {

inline constexpr auto hiddenGravityLesson =
    R"({"format": 1, "model": "jump", "title": "Find g", "set": {"v0": 0, "height": 1, "gravity": 8.87},
        "hidden": ["gravity"], "questions": [{"text": "g?", "answer": "gravity"}]})";

/// Writes that lesson to a file, and opens it.
inline void openHiddenGravity(Learner& learner, const QString& path)
{
    if (!plant(path, hiddenGravityLesson) || !learner.open(path))
        throw std::runtime_error("the lesson did not open");
}

inline void showMeasurement(Learner& learner, const Measurement& measurement)
{
    learner.session.document.setUp(Source::of(measurement));
    Learner::settle();
}

/// Presses a button of the next message box by its text, or Enter if none is named, and then does what follows.
inline void answerWith(const QString& button, QString* question = nullptr, const std::function<void()>& next = {})
{
    Learner::whenAsked([=] {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (!box)
            return answerWith(button, question, next);
        if (question)
            *question = box->text();
        if (next)
            next();
        if (button.isEmpty())
            return QTest::keyClick(box, Qt::Key_Return);
        const auto isNamed = [&](const QAbstractButton* each) { return each->text().remove(u'&').startsWith(button); };
        const QList<QAbstractButton*> buttons = box->buttons();
        QTest::mouseClick(*std::ranges::find_if(buttons, isNamed), Qt::LeftButton);
    });
}

/// Whether `leave` asks a question, which is then cancelled.
inline bool asksBefore(const Learner& learner, const std::function<void()>& leave)
{
    bool asked = false;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&asked] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            asked = true;
            QTest::keyClick(box, Qt::Key_Escape);
        }
    });
    watch.start(0);
    leave();
    learner.focusWindow();
    return asked;
}

} // namespace kinetape
