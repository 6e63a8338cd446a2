// The instruments as a student reaches them.
#include "tests/support/learner.h"
#include "tests/support/program.h"
#include "ui/instruments/bench/bench_tape.h"
#include "ui/instruments/bench/bench_window.h"
#include "ui/instruments/bench/strip_chart.h"
#include "ui/instruments/table_window.h"
#include "ui/motion/charts/chart_view.h"
#include "ui/motion/controls/journey_graph.h"
#include "ui/motion/stage/stage_view.h"
#include "ui/widgets/readout_row.h"

#include <QClipboard>
#include <QFileDialog>
#include <QListView>
#include <QTableView>

namespace kinetape {

class InstrumentsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theBenchMeasuresFromTheDotThatIsClicked()
    {
        const Learner learner("accelerated v0=0 a=2");
        learner.click("Measure");
        const auto& bench = learner.dialog<BenchWindow>();
        const auto& tape = findIn<BenchTape>(bench);
        Learner::mouse(QTest::MouseClick, tape, tape.centreOf(10));
        QVERIFY(!labelsIn(bench).contains("m/s²"));
        learner.click("Reveal answers");
        // From t = 0.2 s, x = t² gives gaps of 5, 7, 9, 11, 13 and 15 cm.
        VERIFY_CONTAINS(labelsIn(bench), "= (39.00 − 21.00) / (3 × 0.1)²");
        QCOMPARE(labelsIn(bench).count("200 cm/s² = 2 m/s²"), 3);
        const auto& strips = findIn<StripChart>(bench);
        COMPARE_NEAR(strips.stripOf(6).height() / strips.stripOf(1).height(), 3);

        const double fitted = tape.scale();
        Learner::wheel(tape, {200, 50}, 3);
        QCOMPARE_GT(tape.scale(), 2 * fitted);

        learner.click("Copy");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "\n1\t0.1\t5\t5\t50\t60\n");
    }

    void theBenchExportsItsTable()
    {
        const QTemporaryDir folder;
        const Learner learner("uniform");
        Learner::press(Qt::Key_M, Qt::ControlModifier);
        const auto& bench = learner.dialog<BenchWindow>();
        learner.click("Reveal answers");
        Learner::click(findIn<QAbstractButton>(bench, "Export"));
        learner.chooseFile(folder.filePath("tape"));
        VERIFY_CONTAINS(
            contentsOf(folder.filePath("tape.csv")),
            "position (cm),gap (cm),average velocity (cm/s),velocity at dot (cm/s)\n0,0,0,,,\n1,0.1,10,10,100,100\n");
    }

    void theGraphToolsMeasureBetweenDraggedTimes()
    {
        const Learner learner("accelerated v0=6 a=-2 duration=5");
        for (const char* tool : {"Tangent", "Chord", "Area"})
            learner.choose("Tools", tool);
        learner.enter("From", "1");
        const auto& view = learner.find<ChartView>("Chart: Velocity");
        Learner::drag(view, {view.plot().xOf(learner.session.document.disclosure().markers().max), 40},
                      {view.plot().xOf(4), 40});
        VERIFY_CONTAINS(learner.labels(), "Δx / Δt = 3 m / 3 s = 1 m/s");
        VERIFY_CONTAINS(learner.labels(), "displacement 3 m, distance 5 m");
        QCOMPARE(learner.time(), 0);
        Learner::press(Qt::Key_Right);
        QCOMPARE(learner.find<ReadoutRow>("slopes").numbers(), QStringList{"5.60"});
        learner.click("Hide answers");
        VERIFY_CONTAINS(learner.labels(), "displacement ?, distance ?");
    }

    void theFinderMovesThePlayheadUnlessAnswersAreHidden()
    {
        const Learner learner("jump v0=10 gravity=10");
        Learner::press(Qt::Key_F, Qt::ControlModifier);
        learner.enter("Value to find", "3,75");
        COMPARE_NEAR(learner.time(), 0.5);
        Learner::press(Qt::Key_Return);
        COMPARE_NEAR(learner.time(), 1.5);
        learner.enter("Value to find", "6");
        VERIFY_CONTAINS(learner.labels(), "Never");
        learner.click("Hide answers");
        learner.enter("Value to find", "5");
        COMPARE_NEAR(learner.time(), 1.5);
        QCOMPARE(learner.find<QListView>("Times found").model()->rowCount(), 0);
    }

    void theTableFollowsThePlayheadThroughAMillionRowsAndCopies()
    {
        Learner learner("uniform walls=bounce v=1000 length=1 duration=1000");
        Learner::press(Qt::Key_T, Qt::ControlModifier);
        const auto& view = findIn<QTableView>(learner.dialog<TableWindow>());
        learner.click("Events");
        QCOMPARE(view.model()->rowCount(), 1'000'000);
        learner.session.playback.seek(700);
        Learner::settle();
        const QRect row = view.visualRect(view.model()->index(699'999, 0));
        QVERIFY(view.viewport()->rect().contains(row));
        Learner::drag(*view.viewport(), row.center() - QPoint(0, row.height()), row.center());
        Learner::press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text().section('\n', 1),
                 "699.999\twall\t1\t0\t1000\t0\t-1000\t0\n700\twall\t0\t0\t-1000\t0\t1000\t0\n");
    }

    void theRulerClingsToTheDots()
    {
        const Learner learner("accelerated v0=0 a=2");
        Learner::press(Qt::Key_End);
        learner.choose("Tools", "Ruler");
        const auto& stage = learner.find<StageView>();
        const Projection& projection = learner.session.camera.projection();
        Learner::drag(stage, projection.toPixels(stage.picture().ruler()->ends()[0]),
                      projection.toPixels(Vec2{4, 0}) + QPointF(2, 3));
        Learner::drag(stage, projection.toPixels(stage.picture().ruler()->ends()[1]),
                      projection.toPixels(Vec2{9, 0}) + QPointF(-3, 2));
        VERIFY_CONTAINS(stage.description(), "The ruler reads 5.00 m.");
    }

    void draggingACornerOfAJourneyLeavesTheOthers()
    {
        const Learner learner("journey");
        const auto& graph = learner.find<JourneyGraph>();
        Learner::drag(graph, graph.axes().pointOf({4, 8}), graph.axes().pointOf({2, 4}));
        QCOMPARE(learner.run().settings()[Key<Legs>{"stages"}], (Legs{{2, 2}, {8, 0.5}, {2, -4}}));
        learner.click("Remove stage 3");
        learner.enter("Stage 2: duration", "0");
        VERIFY_CONTAINS(learner.labels(), "Stage 2 cannot have 0 s.");
        learner.enter("Stage 2: duration", "5 m");
        QCOMPARE(learner.find<QLineEdit>("Stage 2: duration").text(), "5 m"); // beside the reason
        learner.enter("Stage 2: duration", "4");
        VERIFY_CONTAINS(learner.labels(), "Displacement|24.00 m");
    }

    void theTwinShowsItsErrorAtAnyFrameRate()
    {
        const Learner learner("jump v0=2.8 gravity=3");
        learner.choose("Tools", "Frame-by-Frame Twin");
        VERIFY_CONTAINS(learner.labels(), "It peaks at 1.28333 m, not 1.30667 m.");
        learner.enter("Frame rate", "10");
        VERIFY_CONTAINS(learner.labels(), "It peaks at 1.17 m");
    }
};

KINETAPE_SUITE(InstrumentsWindowTest)

} // namespace kinetape

#include "instruments_window_test.moc"
