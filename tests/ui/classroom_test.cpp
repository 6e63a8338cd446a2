// Writing, saving, answering and handing in a lesson.
#include "core/files/lesson_file.h"
#include "tests/support/learner.h"
#include "tests/support/pdf.h"
#include "tests/support/program.h"
#include "ui/lessons/editor/lesson_editor.h"
#include "ui/system/lesson_storage.h"
#include "ui/system/recent_places.h"

#include <QClipboard>
#include <QMimeData>
#include <QPlainTextEdit>

namespace kinetape {

class ClassroomTest : public QObject {
    Q_OBJECT

    void openSample(Learner& learner) const
    {
        plant(
            path(),
            R"({"format": 1, "model": "jump", "set": {"v0": 10, "gravity": 10}, "title": "<i>Up</i>", "locked": ["v0"], "hidden": ["gravity"],
                          "questions": [{"text": "How high from {v0}?", "answer": "highest_point", "set": {}}, {"text": "Why?"}]})");
        learner.open(path());
        Learner::settle();
    }

    QString path() const { return m_folder.filePath("up.kinetape"); }

    QTemporaryDir m_folder;

private slots:
    void aTeacherWritesALessonAndSavesIt()
    {
        Learner learner("jump v0=6");
        Learner::press(Qt::Key_N, Qt::ControlModifier);
        const auto& editor = learner.dialog<LessonEditor>();
        Learner::write(findIn<QLineEdit>(editor, "Title"), "Leaps");
        learner.click("Gravity: Locked");
        learner.click("Add a question");
        QTest::keyClicks(&findIn<QPlainTextEdit>(editor, "Question"), "How long?");
        VERIFY_CONTAINS(labelsIn(editor), "Answer: 1.223 s");
        learner.click("Done");
        QVERIFY(learner.window.isWindowModified());

        learner.focusWindow();
        Learner::whenAsked([&] { learner.chooseFile(m_folder.filePath("leaps")); });
        Learner::press(Qt::Key_S, Qt::ControlModifier);
        const Lesson saved = openLesson(m_folder.filePath("leaps.kinetape"));
        QCOMPARE(saved.assignment.title, "Leaps");
        QCOMPARE(saved.assignment.questions.at(0).text, "How long?");
        QCOMPARE(saved.source().simulation()->settings.number("v0"), 6);
        QCOMPARE(saved.assignment.accessTo(*saved.source().model(), "gravity"), Access::Locked);
        QCOMPARE(recentLessons().front(), m_folder.filePath("leaps.kinetape"));
        QVERIFY(learner.quit());
    }

    void aStudentAnswersAndHandsIn()
    {
        Learner learner;
        openSample(learner);
        VERIFY_CONTAINS(learner.labels(), "<i>Up</i>");
        VERIFY_CONTAINS(learner.labels(), "How high from 10\u00A0m/s?");
        VERIFY_CONTAINS(learner.labels(), "Highest point|?");
        learner.enter("Your answer", "4");
        VERIFY_CONTAINS(learner.labels(), "Not yet");
        learner.enter("Your answer", "5,05 m");
        VERIFY_CONTAINS(learner.labels(), "Highest point|5.00 m");
        learner.click("Next question");
        QTest::keyClicks(&learner.find<QPlainTextEdit>("Your answer"), "Gravity <pulls>.");
        Learner::write(learner.find<QLineEdit>("Your name"), "Student 7");

        Learner::press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(openLesson(path()).work.replyTo(0), (Reply{"5,05", 2, true}));
        learner.click("Export my work");
        learner.chooseFile(m_folder.filePath("work"));
        const QString text = pagesOf(m_folder.filePath("work.pdf")).join(' ');
        for (const char* part : {"Student 7", "1 of 1 right", "5,05 m · right · tries: 2", "Gravity <pulls>."})
            VERIFY_CONTAINS(text, part);
    }

    void aQuestionKeepsItsTimerAndAnUncheckedAnswer()
    {
        Learner learner;
        learner.open(builtInLessons().front());
        Learner::settle();
        learner.enter("Ticker timer", "10");
        Learner::write(learner.find<QLineEdit>("Your answer"), "0.2");
        QVERIFY(learner.window.files().hasUnsavedWork());
        learner.click("Next question");
        learner.click("Previous question");
        learner.click("Check");
        VERIFY_CONTAINS(learner.labels(), "Right: 0.2 m");
    }

    void locksHoldAgainstEveryWayOfSettingAValue()
    {
        Learner learner;
        openSample(learner);
        QVERIFY(!learner.labels().contains("Gravity|"));
        learner.enter("Take-off velocity", "3");
        Learner::click(learner.find<QSlider>("Take-off velocity"));
        learner.enter("Height", "2");
        QCOMPARE(learner.value("height"), 2);
        Learner::press(Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(learner.run().settings(), runOf("jump v0=10 gravity=10")->settings());
    }

    void onlyWorkIsAskedAboutOnClosing()
    {
        Learner learner;
        openSample(learner);
        learner.enter("Height", "2");
        QVERIFY(!learner.window.files().hasUnsavedWork());
        learner.enter("Your answer", "7");
        Learner::answerNextQuestion(QMessageBox::Cancel);
        QVERIFY(!learner.quit());
        Learner::answerNextQuestion(QMessageBox::Save);
        QVERIFY(learner.quit());
        QCOMPARE(openLesson(path()).work.replyTo(0).text, "7");
    }

    void aDamagedFileThatIsDroppedLeavesTheWorkAlone()
    {
        Learner learner;
        openSample(learner);
        learner.enter("Your answer", "5");
        const Lesson before = learner.session.document.lesson();
        QVERIFY(plant(m_folder.filePath("bad.kinetape"), R"({"format": 1, "model": "jump", "sett": {}})"));
        learner.drop(m_folder.filePath("bad.kinetape"));
        VERIFY_CONTAINS(learner.find<QMessageBox>().text(), "“sett” is unknown");
        QVERIFY(learner.session.document.lesson() == before);
    }

    void aWholeDragIsOneStepToUndo()
    {
        const Learner learner;
        const auto& slider = learner.find<QSlider>("Angle");
        Learner::drag(slider, {150, 10}, {170, 10});
        const double first = learner.value("angle");
        Learner::drag(slider, {190, 10}, {230, 10});
        learner.click("Keep this run");
        learner.click("Pong bounce");
        for (int step = 0; step < 3; ++step)
            Learner::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(learner.value("angle"), first);
        QVERIFY(learner.session.document.lesson().experiment.kept.empty());
        Learner::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(learner.value("angle"), 45);
        Learner::press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(learner.find<QLineEdit>("Angle").text().toDouble(), first);
    }

    void everyBuiltInLessonFitsASmallScreen()
    {
        Learner learner("uniform", {1024, 600});
        learner.choose("Lessons", "Moon against Earth");
        QCOMPARE(learner.value("gravity"), 1.62);
        for (const QString& lesson : builtInLessons()) {
            QVERIFY(learner.open(lesson));
            Learner::settle();
            QCOMPARE(learner.window.size(), QSize(1024, 600));
            VERIFY_CONTAINS(learner.labels(), "Question 1 of");
        }
    }

    void theStageIsCopiedAsAPictureAndAWorksheetIsSaved()
    {
        const Learner learner;
        Learner::press(Qt::Key_E, Qt::AltModifier);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_C);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_S);
        QCOMPARE(QApplication::clipboard()->image().size(), QSize(1600, 900));
        VERIFY_CONTAINS(QApplication::clipboard()->mimeData()->data("image/svg+xml"), "apex 1.08 s");

        learner.focusWindow();
        Learner::press(Qt::Key_P, Qt::ControlModifier);
        Learner::write(findIn<QLineEdit>(findIn<QWidget>(learner.dialog<QDialog>(), "Versions")), "2");
        Learner::press(Qt::Key_Return);
        learner.chooseFile(m_folder.filePath("sheet"));
        QCOMPARE(pagesOf(m_folder.filePath("sheet.pdf")).size(), 5);
    }
};

KINETAPE_SUITE(ClassroomTest)

} // namespace kinetape

#include "classroom_test.moc"
