// From choosing a model to the exported file.
#include "tests/support/learner.h"
#include "tests/support/program.h"
#include "ui/export/export_dialog.h"

#include <QComboBox>
#include <QDir>
#include <QMessageBox>
#include <QProgressBar>
#include <QTemporaryDir>

namespace kinetape {

class ExportTest : public QObject {
    Q_OBJECT

    static ExportDialog& openDialog(const Learner& learner, const QString& path, const QString& rate = {})
    {
        Learner::press(Qt::Key_E, Qt::ControlModifier);
        auto& dialog = learner.dialog<ExportDialog>();
        Learner::write(findIn<QLineEdit>(dialog, "File"), path);
        if (!rate.isEmpty()) {
            QTest::keyClick(&findIn<QComboBox>(dialog, "Rate"), Qt::Key_Down);
            Learner::settle();
            Learner::write(findIn<QLineEdit>(dialog, "Rate"), rate);
        }
        return dialog;
    }

private slots:
    void aLearnerGetsTheSameBytesAsTheCommandLine()
    {
        const QTemporaryDir folder;
        Learner learner;
        learner.click("Accelerated");
        learner.click("From rest");
        const auto& slider = learner.find<QSlider>("Acceleration");
        Learner::drag(slider, {130, 10}, {900, 10});
        learner.click("Play");
        learner.wait(1);
        openDialog(learner, folder.filePath("cart"));
        Learner::press(Qt::Key_Return);

        QTRY_VERIFY(QFile::exists(folder.filePath("cart.csv")));
        const QByteArray written = contentsOf(folder.filePath("cart.csv"));
        QVERIFY(written.endsWith("\n4,80,0,40,0,10,0,40,80\n"));
        QCOMPARE(written, runProgram("trace accelerated --set v0=0 --set a=10 --rate 5").output);
    }

    void theLocalePreselectsTheDecimalComma()
    {
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(QLocale::Italian));
        const QTemporaryDir folder;
        const Learner learner;
        openDialog(learner, folder.filePath("lancio.csv"), "12,5");
        Learner::press(Qt::Key_Return);
        QTRY_COMPARE(contentsOf(folder.filePath("lancio.csv")),
                     runProgram("trace projectile --rate 12.5 --decimal-comma").output);
    }

    void aFailureSaysWhyAndKeepsTheDialog()
    {
        const QTemporaryDir folder;
        const Learner learner;
        const ExportDialog& dialog = openDialog(learner, folder.filePath("missing/out.csv"), "0");
        VERIFY_CONTAINS(labelsIn(dialog), "from 0.01 to 1000000 Hz");
        Learner::write(findIn<QLineEdit>(dialog, "Rate"), "10");
        Learner::press(Qt::Key_Return);
        QTRY_VERIFY(labelsIn(dialog).contains("Cannot write"));
        QCOMPARE(QApplication::focusWidget(), &findIn<QLineEdit>(dialog, "File"));
    }

    void decliningOrCancellingLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.csv");
        QVERIFY(plant(path, "precious"));
        const Learner learner("pong");
        ExportDialog& dialog = openDialog(learner, path, "1000000");
        Learner::answerNextQuestion(QMessageBox::No);
        QTest::keyClick(&dialog, Qt::Key_Return);
        Learner::settle();
        QVERIFY(!dialog.findChild<QProgressBar*>()->isVisible());

        Learner::answerNextQuestion(QMessageBox::Yes);
        QTest::keyClick(&dialog, Qt::Key_Return);
        Learner::settle();
        QTRY_VERIFY(findIn<QProgressBar>(dialog).value() > 0);
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QTRY_VERIFY(labelsIn(dialog).contains("cancelled"));
        QCOMPARE(contentsOf(path), "precious");
        QTRY_COMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }
};

KINETAPE_SUITE(ExportTest)

} // namespace kinetape

#include "export_test.moc"
