#include "tests/support/learner.h"
#include "tests/support/program.h"
#include "ui/export/export_dialog.h"
#include "ui/motion/charts/chart_view.h"

#include <QInputDialog>

namespace kinetape {

class KeptRunsTest : public QObject {
    Q_OBJECT

    static void useChip(const Learner& learner, const QString& chip, Qt::Key key)
    {
        learner.click(chip);
        QTest::keyClick(QApplication::activePopupWidget(), key);
        Learner::settle();
    }

private slots:
    void runsOfTwoModelsShareTheClockAndMeet()
    {
        const Learner learner("uniform v=4");
        learner.click("Keep this run");
        learner.click("Accelerated");
        learner.enter("Start velocity", "0");
        learner.enter("Acceleration (", "2.5");
        VERIFY_CONTAINS(learner.labels(), "Meets run 1 at|3.20 s");
        learner.click("Fit");
        Learner::press(Qt::Key_End);
        QCOMPARE(learner.time(), 8);
        QCOMPARE(learner.find<ChartView>("Chart: Position").plot().curves.size(), 2U);

        useChip(learner, "Run 1: Uniform", Qt::Key_H);
        QCOMPARE(learner.time(), 4);
        useChip(learner, "Run 1, hidden", Qt::Key_R);
        QVERIFY(learner.session.document.lesson().experiment.kept.empty());
    }

    void tenRunsAreKeptAndNoRunTwice()
    {
        const Learner learner("projectile", {1024, 600});
        for (int angle = 10; angle < 70; angle += 5) {
            learner.enter("Angle", QString::number(angle));
            Learner::press(Qt::Key_K, Qt::ControlModifier);
            Learner::press(Qt::Key_K, Qt::ControlModifier);
        }
        QCOMPARE(learner.session.document.lesson().experiment.kept.size(), 10U);
        QVERIFY(learner.find<QAbstractButton>("Run 10: Angle 55°").isEnabled());
        QCOMPARE(learner.window.size(), QSize(1024, 600));
    }

    void aRenamedRunIsExportedAsText()
    {
        const QTemporaryDir folder;
        const Learner learner("uniform duration=0.2");
        learner.click("Keep this run");
        learner.enter("Velocity (", "2");
        useChip(learner, "Run 1", Qt::Key_N);
        Learner::write(findIn<QLineEdit>(learner.dialog<QInputDialog>()), "<b>\"slow\", =1+1");
        Learner::press(Qt::Key_Return);
        learner.click("Export CSV");
        Learner::write(findIn<QLineEdit>(learner.dialog<ExportDialog>(), "File"), folder.filePath("both.csv"));
        Learner::press(Qt::Key_Return);
        QTRY_VERIFY(QFile::exists(folder.filePath("both.csv")));
        const QByteArrayList rows = contentsOf(folder.filePath("both.csv")).split('\n');
        QVERIFY(rows[0].startsWith("\xEF\xBB\xBFrun,t (s),"));
        QCOMPARE(rows[2], "\"Current: Velocity 2 m/s\",0.2,0.4,0,2,0,0,0,2,0.4");
        QCOMPARE(rows[4], "\"Run 1: <b>\"\"slow\"\", =1+1\",0.2,0.2,0,1,0,0,0,1,0.2");
    }
};

KINETAPE_SUITE(KeptRunsTest)

} // namespace kinetape

#include "kept_runs_test.moc"
