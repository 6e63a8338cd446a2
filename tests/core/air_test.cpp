// Drag against the cases that have a formula, and at the corners of its limits.
#include "tests/support/runs.h"

#include <numbers>

namespace kinetape {

class AirTest : public QObject {
    Q_OBJECT

private slots:
    void linearDragFollowsItsFormulaHoweverStiff()
    {
        for (const double mass : {1e-6, 1e-3, 1.0, 1e4}) {
            for (const double damping : {1e-3, 1.0, 1000.0}) {
                const SharedRun run =
                    runOf(QString("projectile drag=linear speed=50 angle=90 height=900 wind=-100 mass=%1 damping=%2")
                              .arg(mass)
                              .arg(damping));
                const double k = damping / mass;
                for (const double time : {std::min(0.7 / k, 1.0), std::min(9 / k, 2.0), run->duration() * 0.9}) {
                    // u(t) = u∞ + (u₀ − u∞)·e^(−kt)
                    const double left = std::exp(-k * time);
                    const double spent = -std::expm1(-k * time) / k;
                    const State state = run->trajectory().at(time);
                    COMPARE_WITHIN(state.position.x, -100 * time + 100 * spent, 1e-7);
                    COMPARE_WITHIN(state.position.y, 900 + 50 * spent - 9.81 * (time - spent) / k, 1e-7);
                    COMPARE_WITHIN(state.velocity.y, 50 * left - 9.81 * spent, 1e-7);
                    COMPARE_WITHIN(state.acceleration.x, -100 * k * left, 1e-7);
                }
            }
        }
    }

    void aSkydiverFollowsTheHyperbolicTangent()
    {
        const SharedRun run =
            runOf("projectile speed=0 height=20000 drag=quadratic mass=80 diameter=0.8 drag_coefficient=1");
        const double terminal = std::sqrt(2 * 80 * 9.81 / (1.225 * std::numbers::pi * 0.16));
        COMPARE_NEAR(resultOf(*run, "terminal_velocity").value(), terminal);
        for (const double time : {0.01, 3.0, 30.0, 300.0}) {
            const State state = run->trajectory().at(time);
            COMPARE_WITHIN(state.velocity.y, -terminal * std::tanh(9.81 * time / terminal), 1e-7);
            COMPARE_WITHIN(state.distance, terminal * terminal / 9.81 * std::log(std::cosh(9.81 * time / terminal)),
                           1e-7);
        }
        QCOMPARE(eventsOf(*run), "land");
    }

    void aHeadWindTurnsItBack()
    {
        QCOMPARE(eventsOf(*runOf("projectile angle=80 drag=linear damping=0.1 wind=-15")), "turn apex land");
    }

    void withoutAirMassChangesNothing()
    {
        QCOMPARE(runOf("projectile mass=1000")->last().position, runOf("projectile mass=0.001")->last().position);
        QCOMPARE(runOf("projectile drag=quadratic air_density=0")->last().position,
                 runOf("projectile")->last().position);
    }

    void everyCornerOfTheLimitsSolvesInBoundedSteps()
    {
        const char* drags = "drag=linear damping=1000|drag=linear damping=1e-9|drag=quadratic diameter=1e-4|"
                            "drag=quadratic diameter=10 air_density=1500 drag_coefficient=3";
        QStringList calls{"projectile"};
        for (const QString options : {"speed=0|speed=10000", "angle=-90|angle=1|angle=90", "height=0|height=100000",
                                      "gravity=0|gravity=1000", "wind=0|wind=-100", "mass=1e-6|mass=1e4", drags}) {
            QStringList longer;
            for (const QString& option : options.split('|')) {
                for (const QString& call : calls)
                    longer += call + ' ' + option;
            }
            calls = longer;
        }
        for (const QString& call : calls) {
            const SharedRun run = runOf(call);
            QVERIFY2(run->trajectory().knots().size() < 20'000, qPrintable(call));
            QVERIFY2(std::isfinite(run->last().distance) && run->trajectory().bounds().position.y.min >= 0,
                     qPrintable(call));
        }
    }
};

KINETAPE_SUITE(AirTest)

} // namespace kinetape

#include "air_test.moc"
