// The document's four values, and who is told of each.
#include "core/files/lesson_file.h"
#include "tests/support/learner.h"
#include "ui/motion/stage/stage_view.h"

namespace kinetape {

class DocumentTest : public QObject {
    Q_OBJECT

    /// The signals that some input brings about.
    static QString signalsFrom(const Learner& learner, const std::function<void()>& input)
    {
        const Document& document = learner.session.document;
        std::set<QString> heard;
        const QObject listener;
        document.watch(
            &listener, [&] { heard.insert("experiment"); }, &Document::experimentChanged);
        document.watch(
            &listener, [&] { heard.insert("assignment"); }, &Document::assignmentChanged);
        document.watch(
            &listener, [&] { heard.insert("work"); }, &Document::workChanged);
        document.watch(
            &listener, [&] { heard.insert("view"); }, &Document::viewChanged);
        document.watch(
            &listener, [&] { heard.insert("runs"); }, &Document::runsChanged);
        input();
        return QStringList(heard.begin(), heard.end()).join(' ');
    }

private slots:
    void eachEditIsToldOnlyToThoseWhomItConcerns()
    {
        Learner learner;
        learner.window.files().adopt(
            lessonFromJson(R"({"format": 1, "model": "uniform", "questions": [{"answer": "distance"}]})"), {});
        Learner::settle();
        QCOMPARE(signalsFrom(learner, [&] { learner.enter("Your answer", "5"); }), "work");
        QCOMPARE(signalsFrom(learner, [&] { learner.enter("Velocity", "2"); }), "experiment runs");
        QCOMPARE(signalsFrom(learner, [&] { learner.click("Path"); }), "runs view");
        QCOMPARE(signalsFrom(learner, [&] { learner.enter("Your answer", "16"); }),
                 "runs work"); // which uncovers the results

        learner.choose("Lessons", "Edit Lesson");
        auto& title = findIn<QLineEdit>(learner.dialog<QDialog>(), "Title");
        QCOMPARE(signalsFrom(learner, [&] { Learner::write(title, "Walking"); }), "assignment");
    }

    void theBoxForWordsFollowsTheQuestionWhenTheSameLessonIsOpenedAgain()
    {
        Learner learner;
        learner.window.files().adopt(lessonFromJson(R"({"format": 1, "model": "uniform", "questions": [
            {"text": "Why?", "reply": {"text": "first"}}, {"text": "How?", "reply": {"text": "second"}}]})"),
                                     {});
        Learner::settle();
        learner.click("Next question");
        const auto& box = learner.find<QPlainTextEdit>("Your answer");
        QCOMPARE(box.toPlainText(), "second");
        learner.window.files().adopt(Lesson(learner.session.document.lesson()), {});
        QCOMPARE(box.toPlainText(), "first");
    }

    void noViewOutlivesItsWindow()
    {
        const qsizetype before = QApplication::allWidgets().size();
        {
            Learner learner;
            learner.window.setPresenting(true);
            learner.session.document.selectModel(catalogue().front());
        }
        QVERIFY(QApplication::allWidgets().size() <= before);
    }

    void aModelThatWasOnlyVisitedLeavesTheLessonAsItWas()
    {
        const Learner learner;
        const Lesson before = learner.session.document.lesson();
        learner.click("Journey");
        learner.click("Projectile");
        QVERIFY(learner.session.document.lesson() == before);
    }

    void repliesStayWithTheirQuestions()
    {
        Lesson lesson = lessonFromJson(
            R"({"format": 1, "model": "jump", "questions": [{"text": "A", "reply": {"text": "a"}}, {"text": "B"}, {"text": "C", "reply": {"text": "c"}}]})");
        lesson.swapQuestions(0, 1);
        lesson.removeQuestion(0);
        QCOMPARE(lesson.assignment.questions.at(0).text + lesson.work.replyTo(0).text, "Aa");
        QCOMPARE(lesson.assignment.questions.at(1).text + lesson.work.replyTo(1).text, "Cc");
        QCOMPARE(lesson.work.replies.size(), 2U);
    }
};

KINETAPE_SUITE(DocumentTest)

} // namespace kinetape

#include "core/models/catalogue.h"
#include "document_test.moc"

#include <QPlainTextEdit>
