// Saving asks before it replaces a file that has changed, and keeps its order while a worker writes.
#include "tests/support/lesson_work.h"

#include <QSemaphore>
#include <QThreadPool>

namespace kinetape {

class SavingTest : public QObject {
    Q_OBJECT

    QString path() const { return m_folder->filePath("g.kinetape"); }
    QString studentIn(const QString& name) const { return openLesson(m_folder->filePath(name)).work.name; }
    static void pressSave() { Learner::press(Qt::Key_S, Qt::ControlModifier); }

    void startWork(Learner& learner) const
    {
        openHiddenGravity(learner, path());
        learner.enter("Your name", "Ada");
    }

    /// With the same size and date as before, so that only the content tells.
    QByteArray saveAsClassmate() const
    {
        const QDateTime date = QFileInfo(path()).lastModified();
        QByteArray theirs = contentsOf(path()).replace("Find g", "Find h");
        plant(path(), theirs);
        QFile file(path());
        file.open(QIODevice::Append);
        file.setFileTime(date, QFileDevice::FileModificationTime);
        return theirs;
    }

    /// Keeps every worker busy, as a very long lesson would.
    void holdWorkers()
    {
        for (int worker = 0; worker < QThreadPool::globalInstance()->maxThreadCount(); ++worker)
            QThreadPool::globalInstance()->start([this] { m_held.acquire(); });
    }
    void releaseWorkersSoon()
    {
        QTimer::singleShot(0, this, [this] { m_held.release(QThreadPool::globalInstance()->maxThreadCount()); });
    }

    std::optional<QTemporaryDir> m_folder;
    QSemaphore m_held;

private slots:
    void init() { m_folder.emplace(); }

    void enterSavesBesideAFileThatHasChanged()
    {
        Learner learner;
        startWork(learner);
        const QByteArray theirs = saveAsClassmate();
        QString question;
        answerWith({}, &question, [&] {
            Learner::whenAsked(
                [&] { QTest::keyClick(&findIn<QLineEdit>(learner.dialog<QFileDialog>()), Qt::Key_Return); });
        });
        pressSave();
        VERIFY_CONTAINS(question, "“g.kinetape” has changed");
        QCOMPARE(contentsOf(path()), theirs);
        QCOMPARE(studentIn("g 2.kinetape"), "Ada");
        QVERIFY(learner.window.windowTitle().startsWith("g 2") && !learner.window.isWindowModified());
    }

    void aChangedFileIsReplacedOnlyWhenThatIsChosen()
    {
        Learner learner;
        startWork(learner);
        const QByteArray theirs = saveAsClassmate();
        answerWith("Save", nullptr, [] { answerWith("Cancel"); });
        QVERIFY(!learner.quit());
        QCOMPARE(contentsOf(path()), theirs);

        learner.focusWindow();
        answerWith("Replace");
        pressSave();
        QCOMPARE(studentIn("g.kinetape"), "Ada");
    }

    void saveAsOntoTheSameFileAsksToo()
    {
        Learner learner;
        startWork(learner);
        const QByteArray theirs = saveAsClassmate();
        QString question;
        Learner::whenAsked([&] {
            answerWith("Cancel", &question);
            learner.chooseFile(path());
        });
        learner.choose("File", "Save As");
        VERIFY_CONTAINS(question, "has changed");
        QCOMPARE(contentsOf(path()), theirs);
    }

    void aFileThatWasOnlyTouchedSavedOrDeletedIsNotAskedAbout()
    {
        Learner learner;
        startWork(learner);
        QVERIFY(plant(path(), hiddenGravityLesson));
        QVERIFY(!asksBefore(learner, pressSave));
        learner.enter("Your name", "Bo");
        QVERIFY(!asksBefore(learner, pressSave));
        QVERIFY(QFile::remove(path()) && !asksBefore(learner, pressSave));
        QCOMPARE(studentIn("g.kinetape"), "Bo");
    }

    void whatIsTypedDuringASaveStaysUnsaved()
    {
        Learner learner;
        startWork(learner);
        holdWorkers();
        QTest::keyClick(learner.window.windowHandle(), Qt::Key_S, Qt::ControlModifier);
        QTest::keyClicks(&learner.find<QLineEdit>("Your name"), "m");
        releaseWorkersSoon();
        Learner::settle();
        QCOMPARE(studentIn("g.kinetape"), "Ada");
        QVERIFY(learner.window.files().hasUnsavedWork());
    }

    void quittingWaitsForEverySaveInTurn()
    {
        Learner learner;
        startWork(learner);
        holdWorkers();
        QTest::keyClick(learner.window.windowHandle(), Qt::Key_S, Qt::ControlModifier);
        QTest::keyClicks(&learner.find<QLineEdit>("Your name"), "m");
        QTest::keyClick(learner.window.windowHandle(), Qt::Key_S, Qt::ControlModifier);
        releaseWorkersSoon();
        QVERIFY(learner.quit());
        QCOMPARE(studentIn("g.kinetape"), "Adam");
    }

    void aSaveThatFailsStopsTheQuittingThatWaitedForIt()
    {
        Learner learner;
        openHiddenGravity(learner, path());
        QVERIFY(m_folder->remove());
        holdWorkers();
        QTest::keyClick(learner.window.windowHandle(), Qt::Key_S, Qt::ControlModifier);
        releaseWorkersSoon();
        QVERIFY(!learner.quit());
        VERIFY_CONTAINS(learner.labels(), "Cannot write");
    }

    void whatIsTypedWhileQuittingWaitsForASaveIsAskedAbout()
    {
        Learner learner;
        startWork(learner);
        learner.window.files().saver().save();
        QVERIFY(!learner.window.close());
        QVERIFY(asksBefore(learner, [&] { QTest::keyClicks(&learner.find<QLineEdit>("Your name"), "m"); }));
        QVERIFY(learner.window.isVisible() && learner.window.files().hasUnsavedWork());
    }

    void whatIsTypedWhileAFileIsReadIsAskedAbout()
    {
        Learner learner;
        openHiddenGravity(learner, path());
        learner.window.files().open(builtInLessons().front());
        QVERIFY(asksBefore(learner, [&] { QTest::keyClicks(&learner.find<QLineEdit>("Your name"), "Ada"); }));
        QCOMPARE(learner.session.document.lesson().work.name, "Ada");
    }

    void anEditWhileTheQuestionIsOpenIsNotDiscardedWithTheRest()
    {
        Learner learner;
        startWork(learner);
        QString again;
        answerWith("Discard", nullptr, [&] {
            learner.session.document.keepRun();
            answerWith("Cancel", &again);
        });
        QVERIFY(!learner.quit());
        VERIFY_CONTAINS(again, "Save your work");
    }

    void theLaterOfTwoRequestsWins()
    {
        Learner learner;
        QVERIFY(plant(path(), hiddenGravityLesson));
        const QSignalSpy opened(&learner.session.document, &Document::opened);
        learner.window.files().open(builtInLessons().front());
        QVERIFY(learner.open(path()));
        QCOMPARE(learner.session.document.lesson().assignment.title, "Find g");
        QCOMPARE(opened.size(), 1);

        learner.enter("Your name", "Ada");
        QVERIFY(!learner.open(builtInLessons().front())); // whose question is left open
        QVERIFY(!learner.quit());
        Learner::answerNextQuestion(QMessageBox::Save);
        Learner::settle();
        QVERIFY(!learner.window.isVisible() && !QApplication::activeModalWidget());
        QCOMPARE(studentIn("g.kinetape"), "Ada");
        QCOMPARE(opened.size(), 1);
    }

    void openingTheFileThatIsThenSavedShowsWhatWasSaved()
    {
        Learner learner;
        startWork(learner);
        answerWith("Save");
        QVERIFY(learner.open(path()));
        QCOMPARE(learner.session.document.lesson().work.name, "Ada");
    }

    void cancellingTheSaveCancelsTheQuitting()
    {
        Learner learner;
        learner.click("Keep this run");
        answerWith("Save");
        QVERIFY(!learner.quit());
        learner.dialog<QFileDialog>().reject();
        learner.focusWindow();
        pressSave();
        learner.chooseFile(path());
        QVERIFY(learner.window.isVisible() && !learner.window.files().hasUnsavedWork());
    }
};

KINETAPE_SUITE(SavingTest)

} // namespace kinetape

#include "saving_test.moc"
