// Unsaved work is offered again after a crash, on this computer or on another that shares the home folder.
#include "tests/support/lesson_work.h"

#include <QSessionManager>

namespace kinetape {

class RecoveryTest : public QObject {
    Q_OBJECT

    static QDir copies()
    {
        return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
    }
    static QString left(const QString& ending = {}) { return copies().filePath("left.kinetape" + ending); }
    QString path() const { return m_folder.filePath("g.kinetape"); }

    /// Leaves what a crash would: a window's copy and its notes, with no living owner.
    void crashWithWork() const
    {
        Learner learner;
        openHiddenGravity(learner, path());
        learner.enter("Your name", "Ada");
        learner.window.files().keepCopyNow();
        const QString copy = copies().filePath(copies().entryList({"*.kinetape"}).value(0));
        for (const char* ending : {"", ".path", ".fingerprint"})
            QFile::copy(copy + ending, left(ending));
    }

    static QString recover(Learner& learner, QMessageBox::StandardButton answer = QMessageBox::Open)
    {
        QString question;
        Learner::whenAsked([&] {
            question = learner.find<QMessageBox>().text();
            Learner::answerNextQuestion(answer);
        });
        learner.window.files().offerRecovery();
        Learner::settle();
        learner.window.files().keepCopyNow();
        learner.focusWindow();
        return question;
    }

    QTemporaryDir m_folder;

private slots:
    void cleanup() { copies().removeRecursively(); }

    void aLivingWindowsCopyIsNotOfferedAndGoesWithIt()
    {
        {
            Learner learner;
            learner.click("Keep this run");
            QTRY_COMPARE(copies().entryList({"*.kinetape"}).size(), 1);
            QVERIFY(RecoveryCopy::leftBehind().empty());
        }
        QVERIFY(copies().isEmpty());
    }

    void recoveredWorkIsSavedInItsUnchangedFileWithoutAQuestion()
    {
        crashWithWork();
        Learner learner;
        VERIFY_CONTAINS(recover(learner), "closed before your work on “g” was saved");
        QVERIFY(learner.window.files().hasUnsavedWork() && !QFile::exists(left()));
        QCOMPARE(copies().entryList({"*.kinetape"}).size(), 1);
        QVERIFY(!asksBefore(learner, [] { Learner::press(Qt::Key_S, Qt::ControlModifier); }));
        QCOMPARE(openLesson(path()).work.name, "Ada");
        QTRY_VERIFY(copies().isEmpty());
    }

    void recoveredWorkAsksIfItsFileHasChangedOrNobodyCanTell()
    {
        for (const bool isFromVersion02 : {false, true}) {
            crashWithWork();
            QVERIFY(isFromVersion02 ? QFile::remove(left(".fingerprint")) : plant(path(), "a classmate's"));
            const QByteArray theirs = contentsOf(path());
            Learner learner;
            recover(learner);
            QCOMPARE(learner.session.document.lesson().work.name, "Ada");
            QVERIFY(asksBefore(learner, [] { Learner::press(Qt::Key_S, Qt::ControlModifier); }));
            QCOMPARE(contentsOf(path()), theirs);
        }
    }

    void cancellingKeepsTheCopyForNextTime()
    {
        crashWithWork();
        Learner learner;
        recover(learner, QMessageBox::Cancel);
        QCOMPARE(RecoveryCopy::leftBehind().size(), 1U);
        recover(learner, QMessageBox::Discard);
        QVERIFY(copies().isEmpty());
    }

    void workDoneWhileACopyIsReadIsAskedAbout()
    {
        crashWithWork();
        Learner learner;
        learner.window.files().offerRecovery();
        learner.session.document.keepRun();
        QString question;
        answerWith("Open", nullptr, [&] { answerWith("Cancel", &question); });
        Learner::settle();
        QCOMPARE(question, "Save your work?");
        QCOMPARE(learner.session.document.lesson().experiment.kept.size(), 1U);
        QVERIFY(QFile::exists(left()));
    }

    void aCopyFromAnotherComputerIsOfferedOnceAndNeverDeleted_data()
    {
        const QByteArray name = QSysInfo::machineHostName().toUtf8();
        QTest::addColumn<QByteArray>("lock");
        QTest::addColumn<QMessageBox::StandardButton>("answer");
        QTest::newRow("opened") << QByteArray("77\nkinetape\nlab-7\n0123\nboot\n") << QMessageBox::Open;
        QTest::newRow("discarded") << QByteArray("77\nkinetape\nlab-7\n0123\nboot\n") << QMessageBox::Discard;
        QTest::newRow("same name") << QByteArray("77\nkinetape\n" + name + "\n0123\nboot\n") << QMessageBox::Discard;
        QTest::newRow("same id") << QByteArray("77\nkinetape\nlab-7\n" + QSysInfo::machineUniqueId() + "\nboot\n")
                                 << QMessageBox::Discard;
        QTest::newRow("empty lock") << QByteArray() << QMessageBox::Open;
    }

    void aCopyFromAnotherComputerIsOfferedOnceAndNeverDeleted()
    {
        QFETCH(QByteArray, lock);
        QFETCH(QMessageBox::StandardButton, answer);
        crashWithWork();
        QVERIFY(plant(left(".lock"), lock));
        Learner learner;
        VERIFY_CONTAINS(recover(learner, answer), "“g” on another computer");
        QCOMPARE(learner.session.document.lesson().work.name, answer == QMessageBox::Open ? "Ada" : "");
        QCOMPARE(openLesson(left()).work.name, "Ada");
        QVERIFY(QFile::exists(left(".lock")) && RecoveryCopy::leftBehind().empty());

        // Its window was open after all, and more work was done there.
        QFile copy(left());
        QVERIFY(copy.open(QIODevice::Append)
                && copy.setFileTime(QDateTime::currentDateTime().addSecs(60), QFileDevice::FileModificationTime));
        QCOMPARE(RecoveryCopy::leftBehind().size(), 1U);
    }

    void loggingOutWithNoChanceToAskLeavesACopy()
    {
        Learner learner;
        learner.click("Keep this run");
        emit qApp->commitDataRequest(*qApp->findChild<QSessionManager*>());
        QCOMPARE(openLesson(copies().filePath(copies().entryList({"*.kinetape"}).value(0))).experiment.kept.size(), 1U);
    }
};

KINETAPE_SUITE(RecoveryTest)

} // namespace kinetape

#include "recovery_test.moc"
