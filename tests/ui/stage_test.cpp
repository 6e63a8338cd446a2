// The stage and the paper tape under it.
#include "tests/support/learner.h"
#include "ui/motion/stage/stage_view.h"
#include "ui/motion/tape/tape_view.h"

#include <QToolTip>

namespace kinetape {

class StageTest : public QObject {
    Q_OBJECT

    static QPointF body(const Learner& learner)
    {
        return learner.find<StageView>().picture().body().outline().center();
    }
    static double scale(const Learner& learner) { return learner.session.camera.projection().scale; }

private slots:
    void theWholeRunFitsAtAnySize_data()
    {
        QTest::addColumn<QString>("call");
        for (const char* call :
             {"bounce width=0.01 height=0.01 vx=0.003 vy=0.002", "projectile speed=990", "projectile angle=150",
              "jump height=100000", "accelerated a=-1e6 duration=3600", "pong width=1 height=20"})
            QTest::newRow(call) << call;
    }

    void theWholeRunFitsAtAnySize()
    {
        QFETCH(QString, call);
        const Learner learner(call, {1024, 600});
        const QRectF frame = learner.find<StageView>().rect();
        const QRectF path = learner.session.camera.projection().toPixels(learner.run().trajectory().bounds().position);
        QVERIFY(frame.contains(path.topLeft()) && frame.contains(path.bottomRight()));
        QCOMPARE_GT(std::max(path.width() / frame.width(), path.height() / frame.height()), 0.33);
    }

    void aClickOnTheJumperStartsItAndInMidAirDoesNothing()
    {
        Learner learner("jump");
        const auto& stage = learner.find<StageView>();
        Learner::mouse(QTest::MouseClick, stage, body(learner));
        learner.wait(0.3);
        Learner::mouse(QTest::MouseClick, stage, body(learner));
        learner.wait(0.1);
        QCOMPARE(learner.time(), 0.4);
    }

    void theBodyAndItsLaunchCanBeDraggedAtTheStartOnly()
    {
        const Learner learner("bounce");
        const auto& stage = learner.find<StageView>();
        Learner::drag(stage, body(learner), body(learner) + QPointF(2, -9) * scale(learner) / 2);
        QCOMPARE(learner.value("x0"), 1);
        QCOMPARE(learner.value("y0"), 3);

        const QPointF tip = stage.picture().aimHandle().tip().value();
        Learner::drag(stage, tip, body(learner) + QPointF(0, tip.x() - body(learner).x()));
        QCOMPARE(learner.value("vx"), 0);
        QCOMPARE(learner.value("vy"), -2);

        Learner::press(Qt::Key_Right);
        Learner::drag(stage, body(learner), body(learner) + QPointF(80, 0));
        QCOMPARE(learner.value("x0"), 1);
    }

    void theWheelZoomsADragPansAndFitReturns()
    {
        const Learner learner;
        const auto& stage = learner.find<StageView>();
        const QPointF home = body(learner);
        const double fitted = scale(learner);
        Learner::wheel(stage, home, 2);
        QCOMPARE_GT(scale(learner), 1.5 * fitted);
        QCOMPARE_LT(QLineF(body(learner), home).length(), 1);
        Learner::drag(stage, {400, 60}, {450, 40});
        QCOMPARE_LT(QLineF(body(learner), home + QPointF(50, -20)).length(), 1);
        learner.click("Fit");
        QCOMPARE(body(learner), home);
    }

    void theScaleHoldsWhileASliderIsDraggedUnlessTheRunWouldLeave()
    {
        const Learner learner;
        const double before = scale(learner);
        const auto& slider = learner.find<QSlider>("Launch speed");
        Learner::mouse(QTest::MousePress, slider, {50, 10});
        QCOMPARE_LT(learner.value("speed"), 10);
        QCOMPARE(scale(learner), before);
        Learner::mouse(QTest::MouseMove, slider, {230, 10});
        QCOMPARE_LT(scale(learner), before / 4);
        Learner::mouse(QTest::MouseRelease, slider, {230, 10});
    }

    void theTapeLinesUpWithTheTrail()
    {
        const Learner learner("accelerated");
        Learner::press(Qt::Key_End);
        const auto& stage = learner.find<StageView>();
        const auto& tape = learner.find<TapeView>();
        QCOMPARE(tape.strips().front().shown, 21U);
        QCOMPARE(stage.picture().trail().shown().size(), 21U);
        const Dot& dot = tape.strips().front().dots.list.at(10); // 1.5 × 2 + 2² / 2 = 5 m
        const QPointF above = learner.session.camera.projection().toPixels(Vec2{5, 0});
        QCOMPARE(tape.mapToGlobal(tape.centreOf(0, dot)).x(), stage.mapToGlobal(above).x());
    }

    void aDotTellsItsGapAndMovesThePlayhead()
    {
        const Learner learner("accelerated");
        Learner::press(Qt::Key_End);
        const auto& tape = learner.find<TapeView>();
        const QPointF dot = tape.centreOf(0, tape.strips().front().dots.list.at(10));
        Learner::mouse(QTest::MouseMove, tape, dot);
        QCOMPARE(QToolTip::text(), "Time: 2 s\nPosition: 5 m\nGap from the dot before: 0.68 m");
        Learner::mouse(QTest::MouseClick, tape, dot);
        QCOMPARE(learner.time(), 2);
    }

    void theWheelBringsBackEarlierStrips()
    {
        const Learner learner("uniform walls=bounce length=1 duration=6");
        Learner::press(Qt::Key_End);
        const auto& tape = learner.find<TapeView>();
        QCOMPARE(tape.strips().back().pass.times.min, 5);
        Learner::wheel(tape, {50, 20}, 1);
        QCOMPARE(tape.strips().back().pass.times.min, 4);
        Learner::wheel(tape, {50, 20}, -1);
        QCOMPARE(tape.strips().back().pass.times.min, 5);
    }

    void aReversalStartsAStripAndThinningIsSaid()
    {
        const Learner learner;
        learner.click("Vertical jump");
        Learner::press(Qt::Key_End);
        const auto& strips = learner.find<TapeView>().strips();
        QCOMPARE(strips.size(), 2U);
        QCOMPARE(strips[0].pass.direction, 1);
        QCOMPARE(strips[1].pass.direction, -1);
        learner.click("Uniform");
        learner.enter("Ticker timer", "100");
        VERIFY_CONTAINS(learner.labels(), "a dot every 0.01 s · 1 in 20 shown");
    }
};

KINETAPE_SUITE(StageTest)

} // namespace kinetape

#include "stage_test.moc"
