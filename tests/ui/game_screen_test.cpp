// The games through their real widgets.
#include "tests/support/learner.h"
#include "ui/games/game_screen.h"
#include "ui/motion/tape/tape_view.h"

#ifdef KINETAPE_HAS_SENSORS
#include <QAccelerometer>
#include <QSensorBackend>
#endif

namespace kinetape {

class GameScreenTest : public QObject {
    Q_OBJECT

    static const Match& matchOf(const Learner& learner) { return learner.find<GameScreen>().match(); }

    static void start(Learner& learner, const char* name)
    {
        learner.choose("Games", name);
        Learner::press(Qt::Key_Space);
    }

    /// In frames of a length.
    static void run(Learner& learner, double seconds, double frame = 0.25)
    {
        for (int count = 0; count < std::lround(seconds / frame) && matchOf(learner).phase() == Match::Phase::Playing;
             ++count) {
            learner.wait(frame);
            QSignalSpy(&matchOf(learner), &Match::advanced).wait(200);
        }
    }

    static Vec2 middleOf(const Learner& learner, Piece::Kind kind, Side side = Side::Neutral)
    {
        for (const Piece& piece : matchOf(learner).game().picture().pieces) {
            if (piece.kind == kind && piece.side == side)
                return {piece.ends.box().x.middle(), piece.ends.box().y.middle()};
        }
        throw std::runtime_error("no such piece");
    }

#ifdef KINETAPE_HAS_SENSORS
    /// An accelerometer whose right edge is down.
    struct Leaning : QSensorBackendFactory {
        struct Backend : QSensorBackend {
            explicit Backend(QSensor* sensor)
                : QSensorBackend(sensor), values(setReading<QAccelerometerReading>(nullptr))
            {
            }
            void start() override
            {
                values->setX(-4);
                newReadingAvailable();
            }
            void stop() override {}
            QAccelerometerReading* values;
        };
        QSensorBackend* createBackend(QSensor* sensor) override { return new Backend(sensor); }
    };
#endif

private slots:
    void twoPlayersHoldKeysAtOnceAtAnyFrameRate()
    {
        for (const double frame : {0.25, 1.0 / 40}) {
            Learner learner;
            start(learner, "Pong for two");
            QTest::keyPress(learner.window.windowHandle(), Qt::Key_W);
            QTest::keyPress(learner.window.windowHandle(), Qt::Key_Down);
            run(learner, 0.25, frame);
            QTest::keyRelease(learner.window.windowHandle(), Qt::Key_W);
            run(learner, 0.25, frame);
            COMPARE_NEAR(middleOf(learner, Piece::Kind::Paddle, Side::Red).y, 2.7 + 0.75);
            COMPARE_NEAR(middleOf(learner, Piece::Kind::Paddle, Side::Blue).y, 2.7 - 1.5);
            QTest::keyRelease(learner.window.windowHandle(), Qt::Key_Down);
        }
    }

    void theMouseMovesThePaddleAndServesAndTheRallyCanBeStudied()
    {
        Learner learner;
        start(learner, "Pong against");
        const auto& view = learner.find<GameView>();
        Learner::mouse(QTest::MouseClick, view, view.projection().toPixels(Vec2{1, 1}));
        run(learner, 1);
        COMPARE_WITHIN(middleOf(learner, Piece::Kind::Paddle, Side::Blue).x, 1, 0.02);
        learner.click("Study this run");
        Learner::press(Qt::Key_End);
        COMPARE_NEAR(learner.time(), 1);
        COMPARE_NEAR(learner.run().trajectory().at(learner.time()).position.y, 0.74 + 3.5);
        QVERIFY(!learner.find<TapeView>().strips().empty());
        learner.choose("Games", "Pong against");
        QCOMPARE(matchOf(learner).phase(), Match::Phase::Paused);
        Learner::press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(learner.session.document.lesson().experiment.kept.empty());
        learner.click("Leave");
        learner.click("Projectile");
        QCOMPARE(learner.value("speed"), 15);
    }

    void itShowsItsControlsPausesAndEndsWithABestScore()
    {
        Learner learner("uniform", {1024, 600});
        learner.choose("Games", "FallDown");
        VERIFY_CONTAINS(learner.labels(), "Left and Right keys");
        learner.enter("Red line", "1.5");
        learner.click("Start");
        const auto& view = learner.find<GameView>();
        Learner::mouse(QTest::MousePress, view, {view.width() - 30.0, 200});
        run(learner, 0.5);
        Learner::mouse(QTest::MouseRelease, view, {view.width() - 30.0, 200});
        Learner::press(Qt::Key_P);
        VERIFY_CONTAINS(learner.labels(), "Paused");
        Learner::press(Qt::Key_P);
        Learner::press(Qt::Key_Tab);
        QCOMPARE(matchOf(learner).phase(), Match::Phase::Paused);
        learner.click("Go on");
        run(learner, 10);
        VERIFY_CONTAINS(learner.labels(), "Game over");
        const int score = matchOf(learner).game().scoreboard().score;
        QCOMPARE(Match(gameNamed("falldown"), steadyClock, nullptr).best(), score);
        QCOMPARE(learner.window.size(), QSize(1024, 600));
    }

    void theBriefestTapMakesTheRunnerJumpByTheNextFrame()
    {
        Learner learner;
        start(learner, "Runner");
        Learner::press(Qt::Key_Up);
        run(learner, 0.05, 0.05);
        COMPARE_NEAR(matchOf(learner).game().recorder().at(0.05).position.y, 2.8 * 0.05 - 1.5 * 0.05 * 0.05);
    }

    void tiltingPushesTheBall()
    {
#ifdef KINETAPE_HAS_SENSORS
        Leaning device;
        QSensorManager::registerBackend(QAccelerometer::sensorType, "test.leaning", &device);
        QSensorManager::setDefaultBackend(QAccelerometer::sensorType, "test.leaning");
        const auto unplug =
            qScopeGuard([] { QSensorManager::unregisterBackend(QAccelerometer::sensorType, "test.leaning"); });
        Learner learner;
        start(learner, "FallDown");
        const double before = middleOf(learner, Piece::Kind::Ball).x;
        run(learner, 0.25);
        COMPARE_WITHIN(middleOf(learner, Piece::Kind::Ball).x - before, 9.81 * 0.25 * 0.25 / 2, 0.01);
#else
        QSKIP("built without Qt Sensors");
#endif
    }
};

KINETAPE_SUITE(GameScreenTest)

} // namespace kinetape

#include "game_screen_test.moc"
