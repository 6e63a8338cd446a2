// The preview of a table shows what becomes of each row, asks where there is doubt, and brings in every run.
#include "core/files/lesson_file.h"
#include "tests/support/learner.h"
#include "tests/support/sample_workbooks.h"
#include "ui/measured/import_dialog.h"
#include "ui/measured/tape_dialog.h"

#include <QComboBox>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTableView>

namespace kinetape {

class ImportTest : public QObject {
    Q_OBJECT

    ImportDialog& bringIn(const Learner& learner, const QByteArray& bytes) const
    {
        plant(m_folder.filePath("table.dat"), bytes);
        learner.drop(m_folder.filePath("table.dat"));
        if (!QTest::qWaitFor([&] { return learner.window.findChild<ImportDialog*>() != nullptr; }))
            throw std::runtime_error("there was no preview: " + learner.labels().toStdString());
        return learner.dialog<ImportDialog>();
    }

    /// Presses Enter, and returns the acceleration that is then fitted.
    static double acceptIn(const Learner& learner)
    {
        Learner::press(Qt::Key_Return);
        if (!QTest::qWaitFor([&] { return !learner.session.document.disclosure().fits().empty(); }))
            throw std::runtime_error("nothing was imported: " + learner.labels().toStdString());
        learner.focusWindow();
        return learner.session.document.disclosure().fits().begin()->second.acceleration.value;
    }

    static void typeKeys(const QString& text)
    {
        QTest::keyClicks(QApplication::focusWidget(), text);
        Learner::settle();
    }

    static void pick(const ImportDialog& dialog, const QString& name, const QString& item)
    {
        auto& box = findIn<QComboBox>(dialog, name);
        box.showPopup();
        box.view()->setCurrentIndex(box.model()->index(box.findText(item, Qt::MatchStartsWith), 0));
        QTest::keyClick(box.view(), Qt::Key_Return);
        box.activateWindow();
        box.setFocus();
        awaitPreview(dialog);
    }

    static void awaitPreview(const ImportDialog& dialog)
    {
        Learner::settle();
        QVERIFY(QTest::qWaitFor([&] { return !dialog.findChild<PreviewWorker*>()->awaited(); }));
    }

    /// One key at a time, each with its preview, as a person types.
    static void typeSlowly(const ImportDialog& dialog, QWidget& field, const QString& text)
    {
        field.setFocus();
        Learner::press(Qt::Key_A, Qt::ControlModifier);
        for (const QChar letter : text) {
            typeKeys(letter);
            awaitPreview(dialog);
        }
    }

    QTemporaryDir m_folder;

private slots:
    void eachRowShowsWhatBecomesOfIt()
    {
        const Learner learner;
        const ImportDialog& dialog =
            bringIn(learner, "t,x\n" + parabolaRows("T,X").replace("1.5\n", "missed\n") + "Total,9\n");
        const QAbstractItemModel& rows = *findIn<QTableView>(dialog).model();
        QStringList fates;
        for (int row = 0; row < rows.rowCount(); ++row)
            fates += rows.index(row, 1).data().toString();
        QCOMPARE(fates.join('|'), "heading|used|used|not a number|used|used|used|a total or a mean");
        QCOMPARE(rows.index(3, 3).data().toString(), "missed");
        VERIFY_CONTAINS(labelsIn(dialog), "5 rows used, 2 skipped. Row 8: a total or a mean. Row 4: not a number.");
        COMPARE_NEAR(acceptIn(learner), -4);
        QCOMPARE(learner.run().measurement()->file, m_folder.filePath("table.dat"));
    }

    void thousandsAreAskedAboutBeforeAnythingIsTaken()
    {
        const Learner learner;
        const ImportDialog& dialog = bringIn(learner, contentsOf(KINETAPE_TESTS_DIR "/tables/thousands-mm.csv"));
        VERIFY_CONTAINS(labelsIn(dialog), "“1,000” might be a decimal or thousands");
        Learner::press(Qt::Key_Return);
        QVERIFY(dialog.isVisible());
        Learner::press(Qt::Key_Down);
        COMPARE_NEAR(acceptIn(learner), 2);
    }

    void aUnitThatIsNotUnderstoodIsAskedFor()
    {
        const Learner learner;
        const ImportDialog& dialog = bringIn(learner, "t,x (tiles)\n" + parabolaRows("T,X"));
        VERIFY_CONTAINS(labelsIn(dialog), "“tiles”, is not understood");
        typeKeys("30 cm");
        COMPARE_NEAR(acceptIn(learner), -1.2);
    }

    void aUnitAndAnOriginCanBeTypedKeyByKey()
    {
        const Learner learner;
        const ImportDialog& dialog = bringIn(learner, "t,x,y\n" + parabolaRows("T,cm,X"));
        typeSlowly(dialog, findIn<QComboBox>(dialog, "Unit of Horizontal"), "cm");
        typeSlowly(dialog, findIn<QLineEdit>(dialog, "Origin of Horizontal"), "0.25 m");
        typeSlowly(dialog, findIn<QComboBox>(dialog, "Unit of time"), "s"); // where Enter also picks from the list
        COMPARE_NEAR(acceptIn(learner), -4);
        COMPARE_NEAR(learner.run().samples().front().position.x, 0.75);
        COMPARE_NEAR(learner.session.document.disclosure().fits().at(Axis::Y).acceleration.value, -4);
    }

    void theNextQuestionWaitsUntilAUnitHasBeenTyped()
    {
        const Learner learner;
        const ImportDialog& dialog = bringIn(learner, "t,x (squares),y (squares)\n" + parabolaRows("T,X,X"));
        typeSlowly(dialog, *QApplication::focusWidget(), "5 mm");
        Learner::press(Qt::Key_Return);
        awaitPreview(dialog);
        typeSlowly(dialog, *QApplication::focusWidget(), "2 cm");
        COMPARE_NEAR(acceptIn(learner), -0.02);
        COMPARE_NEAR(learner.session.document.disclosure().fits().at(Axis::Y).acceleration.value, -0.08);
    }

    void oneOriginServesRunsInDifferentUnits()
    {
        const Learner learner;
        const ImportDialog& dialog = bringIn(learner, "Time (s),Cart A (cm),Cart B (m)\n" + parabolaRows("T,cm,X"));
        typeSlowly(dialog, findIn<QLineEdit>(dialog, "Origin of Horizontal"), "40");
        acceptIn(learner);
        COMPARE_NEAR(learner.run().samples().front().position.x, 0.6);
        COMPARE_NEAR(learner.session.document.lesson().experiment.kept.at(0).run->samples().front().position.x, 0.6);
    }

    void aLaterRunInPixelsIsShownAndAskedAbout()
    {
        const Learner learner;
        const ImportDialog& dialog =
            bringIn(learner, "t (s),x (cm)\n" + parabolaRows("T,cm") + "t (frames),x (px)\n" + parabolaRows("F,cm"));
        Learner::press(Qt::Key_Tab);
        awaitPreview(dialog);
        VERIFY_CONTAINS(labelsIn(dialog), "“frames”");
        typeSlowly(dialog, findIn<QLineEdit>(dialog, "Pixels in one metre"), "200");
        typeSlowly(dialog, findIn<QComboBox>(dialog, "Unit of time"), "1/4 s");
        COMPARE_NEAR(acceptIn(learner), -4);
        COMPARE_NEAR(learner.session.document.lesson().experiment.kept.at(0).run->last().acceleration.x, -2);
    }

    void aColumnIsChosenInTheTableOnShow()
    {
        const Learner learner;
        const ImportDialog& dialog =
            bringIn(learner, "t,x (m)\n" + parabolaRows("T,X") + "x (cm),t\n" + parabolaRows("cm,T"));
        VERIFY_CONTAINS(labelsIn(dialog), "12 rows used, 0 skipped.");
        pick(dialog, "Vertical", "Column 2");
        COMPARE_NEAR(acceptIn(learner), -4);
    }

    void pacesAreNotAskedAboutAsPixels()
    {
        const Learner learner;
        const ImportDialog& dialog = bringIn(learner, "t,x (paces)\n" + parabolaRows("T,X"));
        VERIFY_CONTAINS(labelsIn(dialog), "type how much one is");
        typeSlowly(dialog, *QApplication::focusWidget(), "0.75 m");
        COMPARE_NEAR(acceptIn(learner), -3);
    }

    void anOriginIsNotTakenFromVelocities()
    {
        const Learner learner;
        const ImportDialog& dialog = bringIn(learner, "t,x,v\n" + parabolaRows("T,X,V"));
        typeSlowly(dialog, findIn<QLineEdit>(dialog, "Origin of Horizontal"), "1");
        pick(dialog, "Horizontal", "Column 3");
        QVERIFY(!findIn<QLineEdit>(dialog, "Origin of Horizontal").isEnabled());
        acceptIn(learner);
        COMPARE_NEAR(learner.session.document.disclosure().fits().at(Axis::X).velocity.value, 2);
    }

    void choosingColumnsLosesNoRun()
    {
        const Learner learner;
        const ImportDialog& dialog = bringIn(learner, "Ball;;;Cart;;\nt;x;y;t;x;y\n" + parabolaRows("T;X;F;T;cm;F"));
        pick(dialog, "Horizontal", "Column 5");
        pick(dialog, "Runs", "Back to all");
        pick(dialog, "Vertical", "None");
        QCOMPARE(dialog.shown().roles.values().join(' '), "t x t x");
        COMPARE_NEAR(acceptIn(learner), -4);
        QCOMPARE(learner.run().body().axes, std::vector{Axis::X});
        QCOMPARE(learner.session.document.lesson().experiment.kept.size(), 1U);
    }

    void aBareListAsksForTheRate()
    {
        const Learner learner;
        VERIFY_CONTAINS(labelsIn(bringIn(learner, parabolaRows("X"))), "Give the timer’s rate");
        typeKeys("4");
        COMPARE_NEAR(acceptIn(learner), -4);
    }

    void aSheetIsChosen()
    {
        const Learner learner;
        const QByteArray book =
            zipped(xlsxDocuments({{"Ramp", xlsxParabola()}, {"Steep", xlsxParabola().replace("150", "x")}}));
        VERIFY_CONTAINS(labelsIn(bringIn(learner, book)), "several tables");
        typeKeys("S");
        COMPARE_NEAR(acceptIn(learner), -4);
        QCOMPARE(learner.run().samples().size(), 5U);
    }

    void allRunsComeInTogetherAndEachCanBeFitted()
    {
        const Learner learner;
        VERIFY_CONTAINS(labelsIn(bringIn(learner, contentsOf(KINETAPE_TESTS_DIR "/tables/in-rows.csv"))),
                        "laid out in rows");
        COMPARE_NEAR(acceptIn(learner), 2);
        QCOMPARE(learner.session.document.lesson().experiment.kept.size(), 4U);
        for (const double expected : {2.2, 2.4, 2.6, 2.8}) {
            QTest::keyClick(&learner.find<QComboBox>("The run that is fitted"), Qt::Key_Down);
            COMPARE_NEAR(learner.session.document.disclosure().fits().at(Axis::X).acceleration.value, expected);
        }
        for (const KeptRun& kept :
             learner.session.document.lesson().experiment.kept) // each still has the number of its place
            COMPARE_NEAR(kept.run->last().acceleration.x, 1.8 + 0.2 * kept.number);
        for (int step = 0; step < 5; ++step)
            Learner::press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(learner.session.document.lesson().experiment.kept.empty());
    }

    void rowsThatShareTwoTimesAreNoRun()
    {
        const Learner learner;
        const ImportDialog& dialog = bringIn(learner, "t,x\n0,0\n1,1\n1,2\n1,3\n1,4\n");
        VERIFY_CONTAINS(labelsIn(dialog), "at least 3 points, at different times");
        QVERIFY(!labelsIn(dialog).contains("rows used"));
    }

    void aTypedTapeIsNotLostOnEscapeAndCanBeCorrectedAfterSaving()
    {
        Learner learner;
        learner.choose("File", "Type In a Tape");
        auto& dialog = learner.find<TapeDialog>();
        dialog.activateWindow();
        QTest::keyClicks(&findIn<QPlainTextEdit>(dialog), "0 1 40 mm 99");
        Learner::answerNextQuestion(QMessageBox::No);
        QTest::keyClick(&dialog, Qt::Key_Escape);
        Learner::settle();
        QVERIFY(dialog.isVisible());
        QTest::keyClick(&dialog, Qt::Key_Return);
        learner.window.files().adopt(lessonFromJson(lessonToJson(learner.session.document.lesson())), {});
        learner.focusWindow();

        learner.click("Correct the tape");
        auto& again = learner.find<TapeDialog>();
        QCOMPARE(findIn<QPlainTextEdit>(again).toPlainText(), "0 1 40 mm 99");
        QTest::keyClick(&findIn<QPlainTextEdit>(again), Qt::Key_Backspace);
        QTest::keyClick(&again, Qt::Key_Return);
        COMPARE_NEAR(learner.session.document.disclosure().fits().at(Axis::X).acceleration.value, 2);
    }

    void aTapeThatWasBeingTypedIsThereAfterACrash()
    {
        const auto openDialog = [](Learner& learner) -> QPlainTextEdit& {
            learner.choose("File", "Type In a Tape");
            return findIn<QPlainTextEdit>(learner.find<TapeDialog>());
        };
        Learner crashing;
        QTest::keyClicks(&openDialog(crashing), "0 1 4 9");
        QTest::keyClick(&crashing.find<QComboBox>("Unit"), Qt::Key_Down);
        QTRY_COMPARE(QSettings().value("tapeBeingTyped").toMap().value("unit"), "mm");
        QVERIFY(QSettings().contains("tapeBeingTyped"));
        delete &crashing.find<TapeDialog>();
        QPlainTextEdit& numbers = openDialog(crashing);
        QCOMPARE(numbers.toPlainText(), "0 1 4 9");
        COMPARE_NEAR(crashing.find<TapeDialog>().measurement().samples.back().position.x, 0.009);
        Learner::answerNextQuestion(QMessageBox::Yes);
        QTest::keyClick(&numbers, Qt::Key_Escape);
        QTRY_VERIFY(!QSettings().contains("tapeBeingTyped"));
    }

    void theCommandIntegratesVelocitiesFromTheFirstRow()
    {
        QVERIFY(plant(m_folder.filePath("v.csv"), "t,v\n1,2\n2,4\n4,8\n5,10\n6,12\n"));
        const QString output = runProgram("fit --from 2 \"" + m_folder.filePath("v.csv") + '"').output;
        VERIFY_CONTAINS(output, "position at the start   3.000000");
        VERIFY_CONTAINS(output, "acceleration            2.000000");
    }

    void theCommandNamesTheOptionThatSettlesADoubt()
    {
        const QString table = "\"" KINETAPE_TESTS_DIR "/tables/thousands-de.csv\"";
        const Outcome refused = runProgram("fit " + table);
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.errors, "--decimal-point or --decimal-comma");
        VERIFY_CONTAINS(runProgram("fit --decimal-comma " + table).output, "2.000000 ± 0.000000 m/s²");
        QCOMPARE(runProgram("fit --unit s " + table).status, 2);

        QVERIFY(
            plant(m_folder.filePath("unix.csv"), "t,x\n1644000000,0\n1644000000.5,1\n1644000001,4\n1644000001.5,9\n"));
        VERIFY_CONTAINS(runProgram("fit \"" + m_folder.filePath("unix.csv") + '"').output,
                        "from 1644000000 s to 1644000001.5 s");
    }
};

KINETAPE_SUITE(ImportTest)

} // namespace kinetape

#include "import_test.moc"
