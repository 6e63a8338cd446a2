// The physics of the tape bench, the graph tools, the finder and the twin. Each answer is worked by hand.
#include "core/analysis/finder.h"
#include "core/analysis/graph_tools.h"
#include "core/analysis/run_labels.h"
#include "core/analysis/tape_reading.h"
#include "core/runs/companions.h"
#include "tests/support/runs.h"

namespace kinetape {

class InstrumentsTest : public QObject {
    Q_OBJECT

    static TapeAnalysis tapeWithGaps(std::initializer_list<double> centimetres)
    {
        TapeAnalysis tape{{0}, 0.1};
        for (const double gap : centimetres)
            tape.positions.push_back(tape.positions.back() + gap / 100);
        return tape;
    }

    static TapeReading readingOf(const QString& call, BenchSetup setup)
    {
        return {std::make_shared<Ticker>(runOf(call), 5, std::nullopt), setup};
    }

    static QString found(const QString& call, Quantity quantity, double value)
    {
        QStringList times;
        for (const Range each : timesWhen(quantity, value, *runOf(call)))
            times += QString::number(each.min, 'g', 10) + (each.size() > 1e-9 ? "…" + QString::number(each.max) : "");
        return times.join(' ');
    }

private slots:
    void successiveDifferencesForEvenAndOddGaps()
    {
        COMPARE_NEAR(tapeWithGaps({1.01, 3.21, 5.39, 7.60}).byDifferences().value().acceleration, 2.1925);
        COMPARE_WITHIN(tapeWithGaps({1.20, 2.40, 3.60, 4.81, 6.00}).byDifferences().value().acceleration, 1.2017, 4e-5);
        QVERIFY(!tapeWithGaps({1}).byDifferences());
    }

    void velocitiesAndTheirSlope()
    {
        const TapeAnalysis tape = tapeWithGaps({1.01, 3.21, 5.39, 7.60});
        COMPARE_NEAR(tape.averageVelocity(2).value(), 0.321);
        COMPARE_NEAR(tape.velocityAt(1).value(), 0.211);
        QVERIFY(!tape.velocityAt(0) && !tape.velocityAt(4));
        COMPARE_NEAR(tape.bySlope().value().acceleration, (0.6495 - 0.211) / 0.2);
    }

    void anExactTapeGivesTheTrueAccelerationAlongEachStrip()
    {
        for (const auto& [strip, sign] : {std::pair(0U, -1), std::pair(1U, 1)}) {
            const TapeReading reading =
                readingOf("jump v0=8", {.rate = 60, .every = 6, .gaps = 5, .strip = strip, .firstDot = 3});
            QCOMPARE(reading.analysis().gaps(), 5U);
            QVERIFY(reading.isSteady());
            COMPARE_NEAR(reading.trueAcceleration(), sign * 9.81);
            COMPARE_NEAR(reading.analysis().byDifferences().value().acceleration, sign * 9.81);
            COMPARE_NEAR(reading.analysis().bySlope().value().acceleration, sign * 9.81);
        }
        QVERIFY(!readingOf("accelerated delay=0.3", {}).isSteady());
    }

    void readingErrorIsSmallAndRepeatable()
    {
        const auto positions = [](std::optional<std::uint32_t> seed) {
            return readingOf("accelerated", {.errorSeed = seed}).analysis().positions;
        };
        QCOMPARE(positions(7), positions(7));
        QVERIFY(positions(7) != positions(8) && positions(7) != positions({}));
        for (std::size_t dot = 0; dot <= 6; ++dot)
            QCOMPARE_LE(std::abs(positions(7)[dot] - positions({})[dot]), 0.000551);
    }

    void areasTellDisplacementFromDistanceAndCountImpacts()
    {
        const SharedRun back = runOf("accelerated v0=6 a=-2 duration=5");
        COMPARE_NEAR(areaUnderVelocity({Measure::Velocity, Axis::X}, *back, {1, 4}).displacement, 3);
        COMPARE_NEAR(areaUnderVelocity({Measure::Velocity, Axis::X}, *back, {1, 4}).distance, 5);
        COMPARE_NEAR(chordSlope({Measure::Position}, *back, {1, 4}), 1);
        COMPARE_NEAR(chordSlope({Measure::Position}, *back, {1, 1}), 4);

        const AccelerationArea area =
            areaUnderAcceleration({Measure::Acceleration, Axis::Y}, *runOf("bounce y0=3 ay=-6"), {0.5, 3.5});
        QCOMPARE(area.impacts, 2);
        COMPARE_NEAR(area.underCurve, -18);
        COMPARE_NEAR(area.inImpacts, 24);
    }

    void energyIsKeptWithoutAirAndLostWithIt()
    {
        const SharedRun thrown = runOf("projectile speed=10 height=5 gravity=10 mass=2");
        COMPARE_NEAR(valueOf({Measure::PotentialEnergy}, *thrown, thrown->trajectory().at(0)), 100);
        COMPARE_NEAR(valueOf({Measure::KineticEnergy}, *thrown, thrown->last()), 200);
        const SharedRun slowed = runOf("projectile speed=10 height=5 gravity=10 mass=2 drag=linear damping=1");
        QCOMPARE_LT(valueOf({Measure::TotalEnergy}, *slowed, slowed->last()), 150);
    }

    void theFinderListsCrossingsTouchesAndStretches()
    {
        const QString up = "jump v0=10 gravity=10";
        QCOMPARE(found(up, {Measure::Position, Axis::Y}, 3.75), "0.5 1.5");
        QCOMPARE(found(up, {Measure::Position, Axis::Y}, 5), "1");
        QCOMPARE(found(up, {Measure::Position, Axis::Y}, 5.0001), "");
        QCOMPARE(found(up, {Measure::Position, Axis::Y}, 0), "0 2");
        QCOMPARE(found(up, {Measure::Speed}, 0), "1");
        QCOMPARE(found("journey", {Measure::Velocity}, 8), "4…10");
        QCOMPARE(found("uniform walls=bounce length=2", {Measure::Velocity}, 0), "");
        QCOMPARE(found("uniform walls=bounce length=2", {Measure::Position}, 2), "2 6");
        // The speed is least in the middle of a segment, where neither axis turns.
        const QString slanted = "bounce x0=3 y0=1 vx=1 vy=0 ax=-1 ay=1 duration=0.9";
        QCOMPARE(found(slanted, {Measure::Speed}, std::sqrt(0.5)), "0.5");
        QCOMPARE(found(slanted, {Measure::Speed}, std::sqrt(0.58)), "0.3 0.7");
    }

    void twoBodiesMeetOnlyWhereBothCoordinatesAgree()
    {
        const auto times = [](const QString& a, const QString& b) { return meetings(*runOf(a), *runOf(b), 5); };
        const auto overtaking = times("uniform x0=0 v=4", "accelerated x0=3 v0=0 a=2 duration=8");
        QCOMPARE(overtaking.size(), 2U);
        COMPARE_NEAR(overtaking[0], 1);
        COMPARE_NEAR(overtaking[1], 3);
        QCOMPARE(times("uniform v=4", "accelerated x0=4 v0=0 a=2").size(), 1U); // a touch at t = 2
        QCOMPARE(times("uniform", "uniform").size(), 0U);
        QCOMPARE(times("projectile angle=0 height=5", "jump v0=0 height=5").size(), 0U);
        COMPARE_NEAR(times("uniform x0=-5", "accelerated v0=2 a=-2 at_rest=stop").at(0), 6);
    }

    void runsAreLabelledByWhatDiffers()
    {
        const SharedRun low = runOf("projectile angle=30 wind=3");
        const SharedRun high = runOf("projectile angle=60");
        const SharedRun drop = runOf("jump");
        QCOMPARE(labelAmong(low->source, {&low->source, &high->source}), "Angle 30°");
        QCOMPARE(labelAmong(low->source, {&low->source, &high->source, &drop->source}), "Projectile · Angle 30°");
        QCOMPARE(labelAmong(drop->source, {&low->source, &drop->source}), "Vertical jump");
    }

    void theTwinOfAJumpFallsShort()
    {
        const SharedRun jump = runOf("jump v0=2.8 gravity=3");
        const Twin twin = twinOf(*jump, 60);
        COMPARE_NEAR(twin.run->trajectory().bounds().position.y.max, 77.0 / 60);
        // It lags by g·t·dt / 2, which is largest as it comes down.
        COMPARE_WITHIN(twin.largestError, 3 * 1.85 / 120, 1e-6);
    }

    void theTwinIsPutBackOnTheWall()
    {
        const Twin twin = twinOf(*runOf("uniform walls=bounce length=2.5 duration=5"), 1);
        std::vector<double> places;
        for (const State& frame : twin.run->trajectory().knots())
            places.push_back(frame.position.x);
        QCOMPARE(places, (std::vector<double>{0, 1, 2, 2.5, 1.5, 0.5}));
    }

    void aTwinThatBlowsUpIsCutShort()
    {
        const Twin twin = twinOf(*runOf("projectile height=100 drag=linear damping=1000"), 60);
        QCOMPARE_LT(twin.run->trajectory().bounds().speed.max, 100);
    }
};

KINETAPE_SUITE(InstrumentsTest)

} // namespace kinetape

#include "instruments_test.moc"
