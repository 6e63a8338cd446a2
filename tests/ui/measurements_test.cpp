// From a file, the clipboard or a paper tape to a fit and a model, and the same on the command line.
#include "core/files/lesson_file.h"
#include "tests/support/learner.h"
#include "tests/support/program.h"
#include "ui/instruments/bench/bench_window.h"
#include "ui/measured/import_dialog.h"
#include "ui/measured/tape_dialog.h"
#include "ui/motion/charts/chart_view.h"
#include "ui/motion/tape/tape_view.h"

#include <QClipboard>
#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPlainTextEdit>

namespace kinetape {

class MeasurementsTest : public QObject {
    Q_OBJECT

    static ImportDialog& preview(const Learner& learner)
    {
        if (!QTest::qWaitFor([&] { return learner.window.findChild<ImportDialog*>() != nullptr; }))
            throw std::runtime_error("there was no preview");
        return learner.dialog<ImportDialog>();
    }

    QTemporaryDir m_folder;

private slots:
    void aDroppedFileIsFittedOverAStretchAndMatched()
    {
        // A ball rolls along a table at 2 m/s for half a second, and then falls.
        QByteArray bytes = "t (s);x (cm);y (cm)\n";
        for (int step = 0; step <= 20; ++step) {
            const double t = step / 20.0;
            bytes += QString("%1;%2;%3\n")
                         .arg(100 + t)
                         .arg(200 * t)
                         .arg(150 - 490 * std::pow(std::max(0.0, t - 0.5), 2))
                         .toUtf8();
        }
        QVERIFY(plant(m_folder.filePath("throw.csv"), bytes + "101.05;NaN;NaN\n"));
        Learner learner("uniform");
        learner.drop(m_folder.filePath("throw.csv"));
        VERIFY_CONTAINS(labelsIn(preview(learner)), "21 rows used, 1 skipped.");
        Learner::press(Qt::Key_Return);
        learner.focusWindow();

        COMPARE_NEAR(learner.time(), 1);
        Learner::press(Qt::Key_Home);
        Learner::press(Qt::Key_Right);
        COMPARE_NEAR(learner.time(), 0.05);
        QCOMPARE(learner.find<TapeView>().strips().front().shown, 2U);
        const auto& chart = learner.find<ChartView>("Chart: Position");
        Learner::drag(chart, {chart.plot().xOf(0.5), 60}, {chart.plot().xOf(1), 60});
        VERIFY_CONTAINS(learner.labels(), "11 points. At t = 0.5 s");
        VERIFY_CONTAINS(learner.labels(), "ay = −9.8 m/s²");

        learner.click("Set the model");
        QCOMPARE(learner.value("gravity"), 9.8);
        QCOMPARE(learner.value("speed"), 2);
        learner.enter("Height", "1.6");
        VERIFY_CONTAINS(learner.labels(), "Misfit to run 1 (rms)|0.1 m");

        QVERIFY(learner.window.files().hasUnsavedWork());
        const Lesson saved = lessonFromJson(lessonToJson(learner.session.document.lesson()));
        QCOMPARE(solve(*saved.experiment.find(Source::measurementId))->samples().size(), 21U);
        QCOMPARE(saved.experiment.kept.at(0).run->samples().size(), 11U);
    }

    void aPastedTableInPixelsIsScaledFlippedAndMoved()
    {
        const Learner learner;
        QApplication::clipboard()->setText("t\ty (px)\n0\t100\n1\t150\n2\t300\n3\t550\n");
        Learner::press(Qt::Key_V, Qt::ControlModifier);
        const ImportDialog& dialog = preview(learner);
        Learner::write(findIn<QLineEdit>(dialog, "Pixels in one metre"), "50");
        Learner::write(findIn<QLineEdit>(dialog, "Origin of Vertical"), "600");
        Learner::click(findIn<QAbstractButton>(dialog, "Flip Vertical"));
        Learner::press(Qt::Key_Return);
        QTRY_VERIFY(learner.run().measurement());
        COMPARE_NEAR(learner.run().trajectory().at(0).position.y, 10);
        VERIFY_CONTAINS(learner.labels(), "a = −2 m/s²");
    }

    void aTypedTapeGoesOnTheBench()
    {
        const Learner learner;
        learner.choose("File", "Type In a Tape");
        auto& dialog = learner.find<TapeDialog>();
        dialog.activateWindow();
        QTest::keyClicks(&findIn<QPlainTextEdit>(dialog), "1.01, 3,21 5.39;7.60");
        QTest::keyClick(&findIn<QComboBox>(dialog, "The numbers are"), Qt::Key_Down);
        Learner::settle();
        VERIFY_CONTAINS(labelsIn(dialog), "5 dots, 0.1 s apart.");
        QTest::keyClick(&dialog, Qt::Key_Return);
        learner.focusWindow();
        learner.click("Measure");
        const auto& bench = learner.dialog<BenchWindow>();
        learner.click("Reveal answers");
        VERIFY_CONTAINS(labelsIn(bench), "219.25 cm/s² = 2.1925 m/s²");
    }

    void theCommandLineFitsKinetapesOwnExportsInBothFormats()
    {
        const QString path = '"' + m_folder.filePath("own.csv") + '"';
        for (const char* format : {"", " --decimal-comma"}) {
            runProgram("trace projectile --set height=3 -o " + path + format);
            const QJsonArray fits =
                QJsonDocument::fromJson(runProgram("fit --json --from 0,5 " + path).output)["fits"].toArray();
            QCOMPARE(fits.size(), 2);
            QCOMPARE(fits[1][u"column"].toString(), "y (m)");
            COMPARE_NEAR(fits[1][u"x0"].toDouble(), 3);
            COMPARE_NEAR(fits[1][u"a"].toDouble(), -9.81);
        }
        VERIFY_CONTAINS(runProgram("fit --position y --unit cm " + path).output, "−0.098100 ± ");
        QCOMPARE(runProgram("fit --position z " + path).status, 2);
        const Outcome tooFew = runProgram("fit --to 0.03 " + path);
        VERIFY_CONTAINS(tooFew.errors, "too few points");
        QCOMPARE(tooFew.status, 1);
    }
};

KINETAPE_SUITE(MeasurementsTest)

} // namespace kinetape

#include "measurements_test.moc"
