// Nothing that a person made is lost without a question or an undo.
#include "core/runs/recording.h"
#include "tests/support/lesson_work.h"
#include "ui/lessons/editor/lesson_editor.h"
#include "ui/motion/predict/sketch_pad.h"

namespace kinetape {

class UnsavedWorkTest : public QObject {
    Q_OBJECT

    QString path() const { return m_folder.filePath("g.kinetape"); }

    static void studyAJump(Learner& learner, double seconds)
    {
        learner.choose("Games", "Runner");
        Learner::press(Qt::Key_R);
        Learner::press(Qt::Key_Space);
        Learner::press(Qt::Key_Up);
        learner.wait(seconds);
        QSignalSpy(learner.window.findChild<Match*>(), &Match::advanced).wait();
        learner.click("Study this run");
    }

    static void asTeacher(Learner& learner, const std::function<void()>& edit)
    {
        learner.choose("Lessons", "Edit Lesson");
        auto& editor = learner.find<LessonEditor>();
        edit();
        editor.close();
        learner.focusWindow();
    }

    void make(Learner& learner, const QString& work) const
    {
        if (work.startsWith("teacher"))
            openHiddenGravity(learner, path());
        if (work.endsWith("built-in lesson"))
            learner.choose("Lessons", "Dropped against");

        if (work == "teacher's hidden value") {
            asTeacher(learner, [&] { learner.click("Mars"); });
        } else if (work == "teacher's free value") {
            asTeacher(learner, [&] { learner.enter("Height", "3"); });
        } else if (work == "teacher's timer") {
            asTeacher(learner, [&] { learner.enter("Ticker timer", "10"); });
        } else if (work.startsWith("kept run")) {
            learner.enter("Launch speed", "7");
            Learner::press(Qt::Key_K, Qt::ControlModifier);
        } else if (work == "studied game") {
            studyAJump(learner, 0.2);
            learner.click("Projectile");
        } else if (work == "stages") {
            learner.click("Journey");
            learner.enter("Stage 1: duration", "1.7");
        } else if (work == "sketch") {
            Learner::press(Qt::Key_D, Qt::ControlModifier);
            Learner::drag(learner.find<SketchPad>(), {90, 60}, {200, 90});
        } else {
            learner.session.document.edit([](Lesson& lesson) { lesson.work.throws.push_back({20, 19}); });
        }
    }

    QTemporaryDir m_folder;

private slots:
    void everyWayOutAsksUntilTheWorkIsUndone_data()
    {
        QTest::addColumn<QString>("work");
        for (const char* work : {"teacher's hidden value", "teacher's free value", "teacher's timer", "kept run",
                                 "kept run in a built-in lesson", "studied game", "stages", "sketch", "throw"})
            QTest::newRow(work) << work;
    }

    void everyWayOutAsksUntilTheWorkIsUndone()
    {
        QFETCH(QString, work);
        Learner learner;
        make(learner, work);
        const Lesson made = learner.session.document.lesson();
        QVERIFY(learner.window.isWindowModified());
        QVERIFY(asksBefore(learner, [] { Learner::press(Qt::Key_Q, Qt::ControlModifier); }));
        QVERIFY(asksBefore(learner, [&] { learner.choose("Lessons", "Free fall"); }));
        QVERIFY(asksBefore(learner, [&] { learner.window.files().close(); }));
        QVERIFY(learner.window.isVisible() && learner.session.document.lesson() == made);

        History& history = learner.session.document.history();
        history.setIndex(0);
        QVERIFY(!learner.window.files().hasUnsavedWork());
        history.setIndex(history.count());
        QVERIFY(learner.window.files().hasUnsavedWork());
    }

    void slidersAreNotWorkOnceTheTeacherHasSavedOrUndone()
    {
        Learner learner;
        make(learner, "teacher's free value");
        Learner::press(Qt::Key_S, Qt::ControlModifier);
        learner.enter("Height", "4");
        QVERIFY(!learner.window.files().hasUnsavedWork());

        asTeacher(learner, [&] { learner.enter("Ticker timer", "10"); });
        learner.session.document.history().undo();
        learner.enter("Height", "5");
        QVERIFY(!asksBefore(learner, [&] { learner.choose("Lessons", "Free fall"); }));
    }

    void aValueThatWasFreedChangedAndHiddenAgainIsWork()
    {
        Learner learner;
        openHiddenGravity(learner, path());
        asTeacher(learner, [&] { learner.click("Gravity: Free"); });
        learner.click("Mars");
        asTeacher(learner, [&] { learner.click("Gravity: Hidden"); });
        QVERIFY(learner.window.files().hasUnsavedWork());
    }

    void aNewLessonAsksOnlyAboutWhatItDropsAndItsRunsStayUnsaved()
    {
        Learner learner;
        make(learner, "kept run");
        QVERIFY(!asksBefore(learner, [] { Learner::press(Qt::Key_N, Qt::ControlModifier); }));
        learner.find<LessonEditor>().close();
        learner.focusWindow();
        QCOMPARE(learner.session.document.lesson().experiment.kept.size(), 1U);
        QVERIFY(learner.window.files().hasUnsavedWork());

        make(learner, "sketch");
        QVERIFY(asksBefore(learner, [] { Learner::press(Qt::Key_N, Qt::ControlModifier); }));
    }

    void studyingASecondGameCanBeUndone()
    {
        Learner learner;
        studyAJump(learner, 0.1);
        const Source first = *learner.session.document.lesson().experiment.find(Source::recordingId);
        studyAJump(learner, 0.2);
        QVERIFY(learner.run().source != first);
        Learner::press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(learner.run().source == first);
    }

    void anAgreementToQuitHoldsUntilTheNextEdit()
    {
        Learner learner;
        make(learner, "kept run");
        Learner::answerNextQuestion(QMessageBox::Discard);
        bool agreed = false;
        QVERIFY(!learner.window.files().requestQuit([&] { agreed = true; }));
        QTRY_VERIFY(agreed);
        QVERIFY(!asksBefore(learner, [&] { learner.window.files().requestQuit([] {}); }));
        make(learner, "throw");
        QVERIFY(asksBefore(learner, [&] { learner.window.close(); }));
    }
};

KINETAPE_SUITE(UnsavedWorkTest)

} // namespace kinetape

#include "unsaved_work_test.moc"
