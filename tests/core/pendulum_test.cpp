#include "core/analysis/finder.h"
#include "core/analysis/graph_tools.h"
#include "core/analysis/ticker.h"
#include "tests/support/force_cases.h"

#include <numbers>

namespace kinetape {

class PendulumTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithFiftyDigits_data() { addWorkedCases("pendulum"); }
    void agreesWithFiftyDigits()
    {
        QFETCH(QJsonObject, example);
        checkWorkedCase(example);
    }

    void aRightAngleLengthensThePeriodByEighteenPerCent()
    {
        // K(sin 45°) = Γ(¼)² / (4√π)
        const SharedRun run = runOf("pendulum angle=90 gravity=4 length=1");
        COMPARE_NEAR(resultOf(*run, "period").value(),
                     std::pow(std::tgamma(0.25), 2) / (2 * std::sqrt(std::numbers::pi)));
        COMPARE_NEAR(resultOf(*run, "small_angle_period").value(), std::numbers::pi);
    }

    void theTotalEnergyIsLevelForAnHour()
    {
        const SharedRun run = runOf("pendulum angle=60 length=2 mass=3 gravity=10 duration=3600");
        for (int step = 0; step <= 97; ++step)
            COMPARE_NEAR(valueAt({Measure::TotalEnergy}, *run, 3600.0 * step / 97), 3 * 10 * 1);
    }

    void theTapeFollowsTheArcAndTurnsWithTheBob()
    {
        const SharedRun run = runOf("pendulum angle=90 length=2 duration=4");
        const Ticker tape(run, 50, Axis::Y);
        const double period = resultOf(*run, "period").value();
        COMPARE_NEAR(tape.dotAt(0).along, std::numbers::pi);
        COMPARE_NEAR(tape.placeAt(period / 2), -std::numbers::pi);
        QCOMPARE(tape.passes().size(), 3U);
        QCOMPARE(tape.passes()[0].direction, -1);
        COMPARE_NEAR(tape.passes()[1].times.max, period);
    }

    void aGapIsMeasuredAlongTheArc()
    {
        // Let go level with the pivot, the bob at first falls freely, by g·t²/2.
        const auto gap = answerTo(AnswerRule::read("gap 1"), runOf("pendulum angle=90 gravity=10"), {.tickerRate = 50});
        QVERIFY(std::abs(gap.value().value - 0.002) < 1e-8);
    }

    void extremesBetweenTheKnotsAreFound()
    {
        // From 90°, v_y² = 2gL·cos θ·sin²θ is largest where cos θ = 1/√3, and a_x = −(3g/2)·sin 2θ at 45°.
        const SharedRun run = runOf("pendulum angle=90 gravity=10");
        const double fastestFall = std::sqrt(20 / std::sqrt(3) * 2 / 3);
        COMPARE_NEAR(rangeOf({Measure::Velocity, Axis::Y}, *run).max, fastestFall);
        COMPARE_NEAR(rangeOf({Measure::Acceleration, Axis::X}, *run).max, 15);
        COMPARE_NEAR(rangeOf({Measure::Velocity, Axis::Y}, *run, {0.1, 0.58}).min, -fastestFall);
        QCOMPARE(
            timesWhen({Measure::Velocity, Axis::Y}, -2.7, *runOf("pendulum angle=90 gravity=10 duration=0.58")).size(),
            2U);
    }

    void aBobThatHangsStillHasNoTurns() { QCOMPARE(eventsOf(*runOf("pendulum angle=0")), "end"); }
};

KINETAPE_SUITE(PendulumTest)

} // namespace kinetape

#include "core/lessons/answer_rule.h"
#include "pendulum_test.moc"
