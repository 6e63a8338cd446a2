// A lesson's questions stay true as its values change, and a class can get into it, through it and out of it.
#include "core/files/lesson_file.h"
#include "tests/support/learner.h"
#include "ui/instruments/bench/bench_window.h"
#include "ui/lessons/editor/lesson_editor.h"

#include <QComboBox>
#include <QTemporaryDir>

namespace kinetape {

class LessonFlowTest : public QObject {
    Q_OBJECT

    static void give(Learner& learner, const QByteArray& keys)
    {
        learner.window.files().adopt(lessonFromJson(R"({"format": 1, "title": "Test", )" + keys + '}'), {});
        Learner::settle();
    }

private slots:
    void aRightReplyDoesNotVouchForValuesThatCameLater()
    {
        Learner learner;
        give(learner, R"("model": "uniform", "questions": [{"text": "At {v}?", "answer": "distance"}])");
        learner.enter("Your answer", "800 cm");
        VERIFY_CONTAINS(learner.labels(), "✓ Right.|Right so far: 1 of 1");
        learner.enter("Velocity", "2");
        VERIFY_CONTAINS(learner.labels(), "That was right for the earlier values.");
        learner.enter("Your answer", "16");
        VERIFY_CONTAINS(learner.labels(), "✓ Right.");
    }

    void aMissSaysWhenTheRunOnShowIsNotTheQuestions()
    {
        Learner learner;
        give(learner, R"("model": "uniform", "questions": [{"answer": "distance", "set": {}}])");
        learner.enter("Velocity", "2");
        learner.enter("Your answer", "16");
        VERIFY_CONTAINS(learner.labels(), "The question is about another run");
    }

    void aSliderWithNoBearingOnTheAnswerIsNotBlamed()
    {
        Learner learner;
        give(learner, R"("model": "jump", "set": {"v0": 0, "height": 1, "gravity": 8.87},
                         "questions": [{"answer": "distance at 0.2", "set": {}}])");
        learner.enter("Height", "200 cm");
        QCOMPARE(learner.value("height"), 2);
        learner.enter("Your answer", "0.177 mm");
        VERIFY_CONTAINS(learner.labels(), "Not yet. Try again.");
        learner.enter("Your answer", "177 ms");
        VERIFY_CONTAINS(learner.labels(), "“ms” is a unit of time");
        learner.enter("Your answer", "177 mm");
        VERIFY_CONTAINS(learner.labels(), "✓ Right");
    }

    void questionsFollowAHiddenValueThatTheTeacherChanges()
    {
        Learner learner;
        give(learner,
             R"("model": "jump", "hidden": ["gravity"], "questions": [{"answer": "gravity", "set": {"v0": 9}}])");
        learner.choose("Lessons", "Edit Lesson");
        learner.click("Moon");
        const Question question = learner.session.document.lesson().assignment.questions.front();
        QCOMPARE(learner.session.document.answerFor(question)->value, 1.62);
        QCOMPARE(question.about->simulation()->settings.number("v0"), 9);
    }

    void aNewLessonStartsFromWhatIsSetUpAndClosingClearsIt()
    {
        Learner learner;
        learner.choose("Lessons", "Dropped against");
        learner.enter("Launch speed", "7");
        Learner::press(Qt::Key_N, Qt::ControlModifier);
        learner.dialog<LessonEditor>().close();
        const Lesson& lesson = learner.session.document.lesson();
        QCOMPARE(learner.value("speed"), 7);
        QVERIFY(lesson.experiment.kept.size() == 1 && !lesson.assignment.hasText());
        QCOMPARE(learner.session.document.accessTo(modelNamed("projectile"), "angle"), Access::Free);

        learner.focusWindow();
        learner.choose("Lessons", "Free fall");
        learner.click("Close lesson");
        QVERIFY(lesson == Lesson::of(Source::of(modelNamed("jump"))));
    }

    void theBenchStartsWithTheLessonsTape()
    {
        Learner learner;
        give(learner, R"("model": "uniform", "view": {"ticker_rate": 4})");
        learner.click("Measure");
        const auto& bench = learner.dialog<BenchWindow>();
        QCOMPARE(findIn<QComboBox>(bench, "Timer").currentText(), "4 Hz");
        QCOMPARE(findIn<QComboBox>(bench, "Dots per gap").currentText(), "1");
    }

    void questionsCanBePresented()
    {
        Learner learner;
        give(learner, R"("model": "uniform", "questions": [{"text": "How far?", "answer": "distance"}])");
        learner.window.setPresenting(true);
        learner.focusWindow();
        learner.click("Show");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Q);
        Learner::settle();
        learner.click("Show the answer");
        VERIFY_CONTAINS(learner.labels(), "How far?|The answer is 8 m.");
        VERIFY_CONTAINS(learner.labels(), "Distance travelled|8.00 m");
    }

    void aNameWithADotGetsItsEndingAndALessonWithoutOneOpens()
    {
        const QTemporaryDir folder;
        Learner learner("jump v0=7");
        Learner::whenAsked([&] { learner.chooseFile(folder.filePath("Lesson 2.1")); });
        Learner::press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(QFile::rename(folder.filePath("Lesson 2.1.kinetape"), folder.filePath("Lesson 2.1")));
        Learner other("uniform");
        other.drop(folder.filePath("Lesson 2.1"));
        QCOMPARE(other.value("v0"), 7);
    }
};

KINETAPE_SUITE(LessonFlowTest)

} // namespace kinetape

#include "lesson_flow_test.moc"
