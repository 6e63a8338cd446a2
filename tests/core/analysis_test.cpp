// The ticker's dots and passes, and the curves and axes of the charts.
#include "core/analysis/curve.h"
#include "core/analysis/round_numbers.h"
#include "core/analysis/ticker.h"
#include "tests/support/runs.h"

namespace kinetape {

class AnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void dotsStandAtTrueTimesAndPlaces()
    {
        const Ticker ticker(runOf("accelerated v0=0 a=2 duration=1"), 10, {});
        const Dots dots = ticker.dots({0, 1}, 2, 0);
        QCOMPARE(dots.list.size(), 11U);
        QVERIFY(dots.list[3].time == 0.3);
        COMPARE_NEAR(dots.list[3].position.x, 0.09);
        COMPARE_NEAR(ticker.gapBefore(dots.list[3], ticker.passes()[0]).value(), 0.05);
        QVERIFY(!ticker.gapBefore(dots.list[0], ticker.passes()[0]));
    }

    void eachReversalBeginsAPass()
    {
        const Ticker ticker(runOf("uniform walls=bounce length=2 duration=5"), 1, {});
        QCOMPARE(ticker.passes().size(), 3U);
        QCOMPARE(ticker.passes()[1].times, (Range{2, 4}));
        QCOMPARE(ticker.passes()[1].direction, -1);
        const Dots dots = ticker.dots({0, 5}, 1, 0);
        QVERIFY(!dots.list[1].returning && dots.list[3].returning && !dots.list[5].returning);
    }

    void theTapeFollowsAStraightFall() { QCOMPARE(Ticker(runOf("bounce vx=0 y0=2 ay=-9"), 5, {}).axis(), Axis::Y); }

    void crowdedDotsAreThinnedByARoundNumber()
    {
        const Dots dots = Ticker(runOf("uniform"), 100, {}).dots({0, 8}, 1, 0.04);
        QCOMPARE(dots.stride, 5);
        QCOMPARE(dots.list.size(), 161U);
    }

    void aLongRestDoesNotThinTheMotionBeforeIt()
    {
        const Dots dots = Ticker(runOf("bounce restitution=0 duration=3600"), 5, {}).dots({0, 3600}, 2, 0.1);
        QCOMPARE(dots.stride, 1);
        QCOMPARE(dots.list.size(), 16U);
    }

    void theTrailKeepsTheLastFewPasses()
    {
        QCOMPARE(Ticker(runOf("uniform walls=bounce length=1 duration=99"), 5, {}).trailAround(50.5), (Range{47, 53}));
    }

    void aFlightOfManySmallStepsIsOnePass()
    {
        const SharedRun run = runOf("projectile drag=quadratic mass=0.001 height=50");
        QCOMPARE(Ticker(run, 5, {}).trailAround(0), (Range{0, run->duration()}));
    }

    void aBounceIsAVerticalJumpInVelocity()
    {
        const auto points =
            sampleCurve({Measure::Velocity}, *runOf("uniform walls=bounce length=2 duration=3"), {0, 3}, {0.01, 0.01});
        QCOMPARE(points, (std::vector<Vec2>{{0, 1}, {2, 1}, {2, -1}, {3, -1}}));
    }

    void aParabolaIsFollowedWithinAPixel()
    {
        const auto points = sampleCurve({Measure::Position}, *runOf("accelerated v0=0 a=2"), {0, 4}, {0.01, 0.08});
        QCOMPARE_LT(points.size(), 60U);
        for (std::size_t index = 1; index < points.size(); ++index) {
            const Vec2 middle = (points[index - 1] + points[index]) * 0.5;
            QCOMPARE_LT(std::abs(middle.y - middle.x * middle.x), 0.04);
        }
    }

    void crowdedEventsCostPixelsAndKeepTheirExtremes()
    {
        const SharedRun run = runOf("uniform walls=bounce length=1 v=100 duration=1000");
        const auto points = sampleCurve({Measure::Position}, *run, {0, 1000}, {2.5, 0.01});
        QCOMPARE_LE(points.size(), 3U * 401);
        QCOMPARE_GE(std::ranges::count(points, 1.0, &Vec2::y), 399);
    }

    void axesAreRoundAndNeverCollapse()
    {
        QCOMPARE(roundAxis({0.3, 25.6}, 4), (RoundAxis{{0, 30}, 10}));
        QCOMPARE(roundAxis({-9.81, -9.81}, 5), (RoundAxis{{-10, 0}, 2}));
        QCOMPARE(roundAxis({0, 0}, 5).range, (Range{-1, 1}));
    }

    void displacementIsSignedOnALineAndALengthInThePlane()
    {
        const SharedRun line = runOf("uniform x0=5 v=-1");
        QCOMPARE(valueOf({Measure::Displacement}, *line, line->last()), -8);
        const SharedRun plane = runOf("bounce vx=1.5 vy=2 duration=1");
        QCOMPARE(valueOf({Measure::Displacement}, *plane, plane->last()), 2.5);
    }
};

KINETAPE_SUITE(AnalysisTest)

} // namespace kinetape

#include "analysis_test.moc"
