#include "tests/support/force_cases.h"
#include "tests/support/rounds.h"

namespace kinetape {

class CollisionTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithFiftyDigits_data() { addWorkedCases("collision"); }
    void agreesWithFiftyDigits()
    {
        QFETCH(QJsonObject, example);
        checkWorkedCase(example);
    }

    void equalTrolleysThatStickLoseHalfTheirEnergy()
    {
        const SharedRun run = runOf("collision mass1=2 mass2=2 v1=3");
        COMPARE_NEAR(resultOf(*run, "v1_after").value(), 1.5);
        COMPARE_NEAR(resultOf(*run, "v2_after").value(), 1.5);
        COMPARE_NEAR(resultOf(*run, "momentum").value(), 6);
        COMPARE_NEAR(resultOf(*run, "energy_lost").value(), 4.5);
    }

    void trolleysThatNeverMeetHaveNoAfterwards()
    {
        for (const char* call : {"collision v2=0.6", "collision duration=1", "collision separation=0 v1=0",
                                 "collision separation=0 v1=-1 plunger_energy=1"}) {
            QCOMPARE(eventsOf(*runOf(call)), "end");
            QVERIFY(!resultOf(*runOf(call), "v1_after"));
        }
    }

    void momentumIsKeptAndTheEnergyAddsUp()
    {
        Chance chance;
        for (int round = roundsOr(200); round > 0; --round) {
            const std::array values{0.1 + 5 * chance.part(), 0.1 + 5 * chance.part(), 1 + chance.part(),
                                    -chance.part(),          chance.part(),           chance.part()};
            QString call = "collision mass1=%1 mass2=%2 v1=%3 v2=%4 restitution=%5 plunger_energy=%6";
            for (const double value : values)
                call = call.arg(value);
            const SharedRun run = runOf(call);
            double momentumGained = 0;
            double energyLost = 0;
            for (const Body& body : run->bodies) {
                const double before = body.trajectory.at(0).velocity.x;
                const double after = body.trajectory.at(3).velocity.x;
                momentumGained += body.mass * (after - before);
                energyLost += body.mass * (before * before - after * after) / 2;
            }
            COMPARE_NEAR(momentumGained, 0);
            COMPARE_NEAR(resultOf(*run, "energy_lost").value(), energyLost);
            QCOMPARE_LE(run->bodies[0].trajectory.at(3).position.x, run->bodies[1].trajectory.at(3).position.x);
        }
    }
};

KINETAPE_SUITE(CollisionTest)

} // namespace kinetape

#include "collision_test.moc"
