// The awkward cases: ties, touches, starts on a wall and bounces that die away. Each answer is worked by hand.
#include "tests/support/runs.h"

namespace kinetape {

class EventsTest : public QObject {
    Q_OBJECT

private slots:
    void listsWhatHappens_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("events");
        QTest::addColumn<double>("end");
        const auto add = [](const char* call, const char* events, double end) {
            QTest::newRow(call) << call << events << end;
        };
        add("projectile angle=0", "land", 0);
        add("projectile angle=180", "land", 0);
        add("projectile angle=-30 gravity=0", "land", 0);
        add("projectile speed=0", "land", 0);
        add("projectile angle=0 height=1 gravity=0", "end", 3600);
        add("projectile angle=-30 speed=2 height=5 gravity=0", "land", 5);
        add("projectile angle=150 speed=20 gravity=10", "apex land", 2);
        add("projectile angle=90 speed=10 gravity=10 duration=2", "apex land", 2);
        add("projectile angle=90 speed=10 gravity=10 duration=1", "end", 1);
        add("jump v0=0", "land", 0);
        add("jump v0=0 height=5 gravity=10", "land", 1);
        add("uniform walls=stop", "stop", 8);
        add("uniform walls=bounce", "end", 8);
        add("uniform walls=bounce v=0.1 length=0.3 duration=9", "wall wall end", 9);
        add("uniform walls=stop v=-1", "stop", 0);
        add("uniform walls=bounce v=-1 duration=1", "wall end", 1);
        add("accelerated walls=stop v0=0 a=-1", "end", 4);
        add("accelerated walls=bounce v0=0 a=1 length=2 duration=7", "wall turn wall end", 7);
        add("accelerated walls=stop x0=0.1 v0=0.6 a=-0.9 length=0.3 duration=1", "turn end", 1);
        add("accelerated v0=0 at_rest=stop", "end", 4);
        add("accelerated v0=20 a=-5 delay=1 at_rest=stop duration=5", "stop", 5);
        add("accelerated v0=1 a=-1 delay=2 walls=bounce length=2 duration=2.5", "wall end", 2.5);
        add("bounce x0=2 y0=1.5 vx=4 vy=3 width=4 duration=1", "wall wall end", 1);
        add("bounce vx=0 y0=3 ay=-6 duration=2.5", "wall apex end", 2.5);
        add("bounce vx=0 y0=0 ay=6 duration=2.5", "wall turn end", 2.5);
        add("bounce vx=0 y0=3 ay=-6 restitution=0", "wall rest end", 12);
        add("bounce restitution=0", "wall end", 12);
        add("bounce vx=0 ay=-9.81", "end", 12);
        add("journey", "stage stage end", 12);
        add("journey v0=2 stages=3:-1", "turn end", 3);
        add("journey stages=1:0.3,3:-0.1,2:0", "stage stage end", 6);
        add("journey stages=1:2,1:-2,1:-2", "stage stage turn end", 3);
        add("journey stages=4@1.5,3@0,2@-3", "stage stage end", 9);
        add("projectile angle=0 drag=linear", "land", 0);
        add("pong angle=0 gain=1 duration=5", "paddle paddle end", 5);
        add("pong speed=0 max_speed=0", "end", 20);
    }

    void listsWhatHappens()
    {
        QFETCH(QString, call);
        QFETCH(QString, events);
        QFETCH(double, end);
        const SharedRun run = runOf(call);
        QCOMPARE(eventsOf(*run), events);
        COMPARE_NEAR(run->duration(), end);
    }

    void anEventsInstantHoldsTheStateAfterIt()
    {
        // 0.3 / 0.1 is not 3 in floating point.
        const State state = runOf("uniform walls=bounce v=0.1 length=0.3")->trajectory().at(3);
        QCOMPARE(state.position, (Vec2{0.3, 0}));
        QCOMPARE(state.velocity, (Vec2{-0.1, 0}));
    }

    void theLastInstantHoldsTheStateOnArrival()
    {
        QCOMPARE(runOf("uniform walls=bounce")->last().velocity.x, 1);
        QCOMPARE(runOf("jump v0=3")->last().velocity.y, -3);
    }

    void aVerticalLaunchHasNoSidewaysPart()
    {
        QCOMPARE(runOf("projectile angle=90 speed=10000 gravity=1")->last().position.x + 1, 1);
    }

    void aLaunchPastTheVerticalLandsBehind()
    {
        COMPARE_NEAR(runOf("projectile angle=135 speed=10 gravity=10")->last().position.x, -10);
    }

    void aBodyHeldByAWallHasNoAcceleration()
    {
        QCOMPARE(runOf("bounce ay=-9.81")->trajectory().at(1).acceleration, Vec2{});
    }

    void dyingBouncesEndAtTheSumOfTheirSeries()
    {
        for (const double e : {0.01, 0.5, 0.99, 0.999}) {
            // Dropped 2 m on to the far wall: t = t₁(1 + e)/(1 − e), and the path is h(1 + e²)/(1 − e²).
            const SharedRun run = runOf(QString("bounce vx=0 x0=4 ax=4 restitution=%1 duration=3600").arg(e));
            const Event& rest = run->events.end()[-2];
            QCOMPARE(rest.kind, EventKind::Rest);
            COMPARE_NEAR(rest.time, (1 + e) / (1 - e));
            COMPARE_NEAR(run->last().distance, 2 * (1 + e * e) / (1 - e * e));
            QCOMPARE(run->last().position.x, 6);
        }
    }

    void theLastBounceOfAnHourIsAsHighAsTheFirst()
    {
        const SharedRun run = runOf("bounce vx=0 y0=0.002 ay=-9.81 duration=3600");
        const auto apex = std::ranges::find(run->events.rbegin(), run->events.rend(), EventKind::Apex, &Event::kind);
        COMPARE_WITHIN(apex->position.y, 0.002, 1e-15);
        const double period = 2 * std::sqrt(2 * 0.002 / 9.81);
        COMPARE_WITHIN(apex->time, std::floor(3600 / period) * period, 1e-15);
    }

    void aMillionEventsAreSolvedAndMoreAreRefused()
    {
        QCOMPARE(runOf("uniform walls=bounce v=1000 length=1 duration=1000")->events.size(), 1'000'000U);
        VERIFY_CONTAINS(refusalOf([] { runOf("uniform walls=bounce v=1000 length=1 duration=1001"); }),
                        "after 1000 s. Shorten the duration");
    }

    void paddlesAreWhereTheBallMeetsThem()
    {
        const SharedRun run = runOf("pong angle=70 gain=1.3 duration=40");
        int hits = 0;
        for (const Event& event : run->events) {
            if (event.kind != EventKind::Paddle)
                continue;
            const Box paddle = run->scene.moving(event.time).at(event.position.x == 0 ? 0 : 1).ends.box();
            QVERIFY(std::abs(event.position.y - paddle.y.middle()) <= paddle.y.size() / 2 + 1e-9);
            ++hits;
        }
        QCOMPARE_GT(hits, 5);
    }
};

KINETAPE_SUITE(EventsTest)

} // namespace kinetape

#include "events_test.moc"
