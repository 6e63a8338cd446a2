// Fits, and the velocity, acceleration and distance of measured points, against what the points were made from.
#include "core/analysis/graph_tools.h"
#include "core/analysis/matching_model.h"
#include "core/analysis/ticker.h"
#include "core/files/lesson_file.h"
#include "tests/support/rounds.h"
#include "tests/support/runs.h"

namespace kinetape {

class MeasuredMotionTest : public QObject {
    Q_OBJECT

    /// Each position is off by up to `jitter` on each axis.
    static SharedRun filmed(const std::function<Vec2(double)>& path, double seconds, double rate, double jitter)
    {
        Chance chance;
        Measurement made{"", {Axis::X, Axis::Y}};
        for (int frame = 0; frame <= seconds * rate; ++frame)
            made.samples.push_back(
                {frame / rate, path(frame / rate) + Vec2{chance.part() - 0.5, chance.part() - 0.5} * (2 * jitter)});
        return solve(Source::of(made));
    }

private slots:
    void pointsOnAParabolaGiveItsVelocityAndAccelerationAtAnyTimes()
    {
        Chance chance;
        for (int round = 0; round < roundsOr(200); ++round) {
            const State start{0, {9 * chance.part(), 5}, {3, 8 * chance.part()}, {chance.part(), -9.81}};
            Measurement made{"", {Axis::X, Axis::Y}};
            for (double time = 0, left = 3 + chance.below(40); left > 0; --left, time += 0.005 + 0.3 * chance.part())
                made.samples.push_back({time, advanceUniformly(start, time).position});
            const SharedRun run = solve(Source::of(made));
            for (const Sample& sample : made.samples) {
                const State found = run->trajectory().at(sample.time);
                QVERIFY(found.position == sample.position);
                for (const Axis axis : bothAxes) {
                    COMPARE_WITHIN(found.velocity[axis], start.velocity[axis] + start.acceleration[axis] * sample.time,
                                   1e-8);
                    COMPARE_WITHIN(found.acceleration[axis], start.acceleration[axis], 1e-7);
                }
            }
            COMPARE_WITHIN(run->last().distance, advanceUniformly(start, run->duration()).distance, 1e-8);
        }
    }

    void aMissingFrameChangesNothing()
    {
        Measurement made{"", {Axis::Y}};
        for (const double t : {0.0, 0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9, 1.0})
            made.samples.push_back({t, {0, 5 - 4.905 * t * t}});
        const SharedRun run = solve(Source::of(made));
        COMPARE_NEAR(run->trajectory().at(0.4).velocity.y, -3.924);
        COMPARE_NEAR(run->trajectory().bounds().acceleration.y.min, -9.81);
        COMPARE_NEAR(run->trajectory().bounds().acceleration.y.max, -9.81);
        COMPARE_NEAR(run->last().distance, 4.905);
    }

    void aLonePointAtTheTopOfAThrowIsNoFalseEcho()
    {
        for (const int cluster : {2, 9}) {
            Measurement made{"", {Axis::Y}};
            for (int index = -cluster; index <= cluster; ++index) {
                const double t = 1 + signOf(index) * 0.9 + index * 0.01;
                made.samples.push_back({t, {0, 9.8 * t - 4.9 * t * t}});
            }
            const Range found = solve(Source::of(made))->trajectory().bounds().acceleration.y;
            COMPARE_WITHIN(found.min, -9.8, 1e-7);
            COMPARE_WITHIN(found.max, -9.8, 1e-7);
        }
    }

    void noiseMakesNoWildArrows()
    {
        // Differences between neighbours would be off by up to 29 m/s² here.
        const SharedRun run = filmed([](double t) { return Vec2{2 * t, 4 * t - 4.9 * t * t}; }, 1, 60, 0.002);
        for (const State& knot : run->trajectory().knots())
            QCOMPARE_LT(length(knot.acceleration - Vec2{0, -9.8}), 0.4);
    }

    void oneBadTimeAmongAFewMakesNoWildArrow()
    {
        // A drop timed by hand at every 5 cm, whose last two times nearly meet.
        Measurement made{"", {Axis::Y}};
        for (const double milliseconds : {141, 172, 205, 222, 246, 266, 286, 300, 321, 331, 346, 370, 372})
            made.samples.push_back({milliseconds / 1000, {0, 0.1 + 0.05 * static_cast<double>(made.samples.size())}});
        const Range found = solve(Source::of(made))->trajectory().bounds().acceleration.y;
        QVERIFY2(found.min > 0 && found.max < 15, qPrintable(QString("%1 to %2").arg(found.min).arg(found.max)));
    }

    void framesThatComeLateMakeNoWildArrows()
    {
        // Every so often, and at the very end, a frame shows the body half a frame behind.
        const auto late = [](double t) {
            const int frame = qRound(t * 100);
            return Vec2{std::pow(t - (frame > 90 && frame % 7 < 2 ? 0.004 : 0), 2), 0};
        };
        const Range found = filmed(late, 1.195, 100, 0.001)->trajectory().bounds().acceleration.x;
        QVERIFY2(found.min > 1 && found.max < 3, qPrintable(QString("%1 to %2").arg(found.min).arg(found.max)));
    }

    void aSonarThatIsNoisierFarAwayMakesNoWildArrows()
    {
        Chance chance;
        const auto cart = [&chance](double t) {
            return Vec2{t * t / 20 + (t > 4.5 ? 0.06 * (chance.part() - 0.5) : 0), 0};
        };
        const Range found = filmed(cart, 6, 20, 0.0005)->trajectory().bounds().acceleration.x;
        QVERIFY2(found.min > 0 && found.max < 0.2, qPrintable(QString("%1 to %2").arg(found.min).arg(found.max)));
    }

    void noiseAddsNoDistance()
    {
        // The jitter alone is a path of 2 m.
        const SharedRun run = filmed([](double t) { return Vec2{std::clamp(t - 4, 0.0, 2.0), 0}; }, 10, 100, 0.002);
        COMPARE_WITHIN(run->last().distance, 2, 0.015);
        COMPARE_WITHIN(areaUnderVelocity({Measure::Velocity, Axis::X}, *run, {0, 10}).distance, 2, 0.015);
    }

    void aBounceStaysSharp()
    {
        const auto bouncing = [](double t) { return Vec2{t, 4.9 * std::abs(t - 1) * (2 - std::abs(t - 1))}; };
        const SharedRun run = filmed(bouncing, 2, 50, 0.001);
        COMPARE_WITHIN(run->trajectory().at(0.96).velocity.y, -9.408, 0.01);
        COMPARE_WITHIN(run->trajectory().at(1.04).velocity.y, 9.408, 0.01);
        COMPARE_WITHIN(run->trajectory().at(1.04).acceleration.y, -9.8, 0.05);
    }

    void aSwingKeepsItsSize()
    {
        const SharedRun run = filmed([](double t) { return Vec2{0.1 * std::sin(5 * t), 0}; }, 10, 50, 0.0003);
        for (double t = 1; t < 9; t += 0.1)
            QCOMPARE_LT(std::abs(run->trajectory().at(t).acceleration.x + 2.5 * std::sin(5 * t)), 0.4);
    }

    void aFalseEchoIsNoArrow()
    {
        const SharedRun run = filmed([](double t) { return Vec2{t == 1 ? 4 : t * t / 2, 0}; }, 2, 20, 0.001);
        QCOMPARE_LT(run->trajectory().bounds().acceleration.x.magnitude(), 1.5);
        COMPARE_WITHIN(run->last().distance, 2, 0.01);
    }

    void aSensorThatLosesTheBodyMakesNoWildArrows()
    {
        const auto echoes = [](double t) {
            return Vec2{t < 1.5 ? t * t / 2 : t > 1.8 ? 2.6 : 2 + std::sin(997 * t * t), 0};
        };
        QCOMPARE_LT(filmed(echoes, 2.5, 20, 0.001)->trajectory().bounds().acceleration.x.magnitude(), 5);
    }

    void aTypedJourneyKeepsItsCorners()
    {
        Measurement made;
        for (const double x : {0, 2, 4, 6, 6, 6, 4, 2, 0})
            made.samples.push_back({static_cast<double>(made.samples.size()), {x, 0}});
        const SharedRun run = solve(Source::of(made));
        for (const auto& [time, velocity] : {std::pair(0, 2), {2, 2}, {4, 0}, {7, -2}})
            COMPARE_NEAR(run->trajectory().at(time).velocity.x, velocity);
        COMPARE_NEAR(run->last().distance, 12);
    }

    void velocitiesAreIntegratedFromZeroAndSaved()
    {
        Measurement made{"", {Axis::X}, {{0, {0, 0}}, {4, {8, 0}}, {10, {8, 0}}, {14, {-8, 0}}}};
        made.integrate();
        const Lesson saved = lessonFromJson(lessonToJson(Lesson::of(Source::of(made))));
        const SharedRun run = solve(saved.source());
        COMPARE_NEAR(run->trajectory().at(2).position.x, 4);
        COMPARE_NEAR(run->trajectory().at(2).acceleration.x, 2);
        COMPARE_NEAR(run->trajectory().at(7).velocity.x, 8);
        COMPARE_NEAR(run->trajectory().at(12).position.x, 72);
        COMPARE_NEAR(run->last().position.x, 64);
        COMPARE_NEAR(run->last().distance, 80);
    }

    void aSmallResultKeepsItsDigits()
    {
        QCOMPARE(estimateText({2e-7, 1e-22}, "m"), "0.0000002000 ± 0.0000000000 m");
        QCOMPARE(estimateText({3.14159e-8, 2.1e-10}, "m"), "0.00000003142 ± 0.00000000021 m");
        QCOMPARE(estimateText({1e-16, 2e-16}, "m"), "0.000000 ± 0.000000 m");
        QCOMPARE(estimateText({-9.7912, 0.0432}, "m"), "−9.791 ± 0.043 m");
    }

    void jitterDoesNotStartANewStripOfTape()
    {
        Measurement made{"", {Axis::X}};
        for (int step = 0; step <= 300; ++step) { // at rest for a second, out for one and back for one
            const double t = step / 100.0;
            made.samples.push_back({t, {std::max(0.0, 1 - std::abs(t - 2)) + (step % 2) * 0.003, 0}});
        }
        const Ticker ticker(solve(Source::of(made)), 10, {});
        QCOMPARE(ticker.passes().size(), 2U);
        COMPARE_NEAR(ticker.passes().back().times.min, 2);
        QCOMPARE(ticker.passes().back().direction, -1);
    }

    void theFitMatchesAWorkedExampleWhereverTheClockStarts()
    {
        // By orthogonal polynomials, the points 0, 1, 4, 9, 17 give a = 16/7 with residuals whose squares sum to 4/35.
        for (const double start : {0.0, 1e6, 1.7e9}) {
            Samples samples;
            for (const double x : {0, 1, 4, 9, 17})
                samples.push_back({start + static_cast<double>(samples.size()), {x, 0}});
            const Measurement made{.samples = samples};
            const Fit fit = fitMotion(made, unbounded, Axis::X).value();
            COMPARE_NEAR(fit.acceleration.value, 16.0 / 7);
            COMPARE_NEAR(fit.acceleration.error, 2 * std::sqrt(4.0 / 35 / 2 / 14));
            COMPARE_NEAR(fit.velocity.value, 4.2 - 32.0 / 7);
            COMPARE_NEAR(fit.rms, std::sqrt(4.0 / 35 / 5));
            COMPARE_NEAR(fitMotion(made, unbounded, Axis::X, true).value().velocity.value, 4.2);
            QVERIFY(!fitMotion(made, {start, start + 2}, Axis::X));
        }
    }

    void everyKindOfMotionHasAModelThatPassesThroughItsPoints()
    {
        const std::vector<std::tuple<std::vector<Axis>, Vec2, QString>> cases{
            {{Axis::X, Axis::Y}, {0, -9.8}, "projectile"},
            {{Axis::X, Axis::Y}, {2, 1}, "bounce"},
            {{Axis::Y}, {0, -3}, "jump"},
            {{Axis::Y}, {0, 3}, "accelerated"},
            {{Axis::X}, {-1, 0}, "accelerated"}};
        for (const auto& [axes, acceleration, model] : cases) {
            Measurement made{"", axes};
            for (int step = 0; step <= 20; ++step) {
                const Vec2 r = advanceUniformly({0, {5, -1}, {2, 3}, acceleration}, step / 10.0).position;
                made.samples.push_back(
                    {7 + step / 10.0, {axes.front() == Axis::X ? r.x : 0, axes.back() == Axis::Y ? r.y : 0}});
            }
            const SharedRun run = solve(Source::of(made));
            COMPARE_NEAR(run->trajectory().at(1).velocity[axes.back()], (Vec2{2, 3} + acceleration)[axes.back()]);
            for (const double end : {0.0, 2.0}) {
                COMPARE_NEAR(run->trajectory().at(end).velocity[axes.back()],
                             (Vec2{2, 3} + acceleration * end)[axes.back()]);
                COMPARE_NEAR(run->trajectory().at(end).acceleration[axes.back()], acceleration[axes.back()]);
            }
            const Matching matching = matchingModel(*run, fitsOf(*run, {0.5, 1.8}, false));
            QCOMPARE(toQString(matching.simulation.model->id), model);
            QCOMPARE(matching.measured->samples().size(), 14U);
            QCOMPARE_LT(misfit(*solve(matching.simulation), matching.measured->samples()), 1e-4);
        }
    }
};

KINETAPE_SUITE(MeasuredMotionTest)

} // namespace kinetape

#include "measured_motion_test.moc"
