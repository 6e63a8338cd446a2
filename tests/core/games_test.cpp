// The rules of the four games, without a window.
#include "core/files/lesson_file.h"
#include "core/games/course.h"
#include "core/games/rally.h"
#include "core/games/shaft.h"
#include "core/games/sweep.h"
#include "tests/support/runs.h"

namespace kinetape {

class GamesTest : public QObject {
    Q_OBJECT

    using Bot = std::function<Controls(const Game&)>;

    static std::unique_ptr<Game> begin(const char* id, std::uint32_t seed = 1, const Settings& changes = {})
    {
        return gameNamed(id).start(gameNamed(id).defaults().with(changes), seed);
    }

    static void playFor(Game& game, double seconds, const Bot& bot)
    {
        for (int step = 0; step < seconds * stepsPerSecond && !game.isOver(); ++step)
            game.step(bot(game));
    }

    static void hold(Game& game, double seconds, const Controls& controls = {})
    {
        playFor(game, seconds, [&](const Game&) { return controls; });
    }

    static std::vector<Box> boxesOf(const Game& game, Piece::Kind kind)
    {
        std::vector<Box> boxes;
        for (const Piece& piece : game.picture().pieces) {
            if (piece.kind == kind)
                boxes.push_back(piece.ends.box());
        }
        return boxes;
    }

    static Vec2 ballOf(const Game& game)
    {
        const Box box = boxesOf(game, Piece::Kind::Ball).front();
        return {box.x.middle(), box.y.middle()};
    }

    static int counter(const Game& game, std::size_t index) { return game.scoreboard().counters.at(index).value; }

    /// Chases the ball with the keys, hitting it off centre, and is slow to react.
    static Controls chaseTheBall(const Game& game)
    {
        const double aim =
            game.recorder().at(std::max(game.recorder().times().min, game.time() - 0.1)).position.x + 0.15;
        return {.right = signOf(aim - boxesOf(game, Piece::Kind::Paddle).front().x.middle()), .acts = true};
    }

    static Controls headForAGap(const Game& game)
    {
        const Vec2 ball = ballOf(game);
        std::vector<Box> below = boxesOf(game, Piece::Kind::Brick);
        std::erase_if(below, [&](const Box& slab) {
            return !Range{ball.y - Floor::spacing, ball.y}.contains(slab.y.max);
        });
        double gap = infinity;
        for (const double x : {0.45, 1.35, 2.25, 3.15, 4.05, 4.95, 5.85}) {
            if (std::ranges::none_of(below, [x](const Box& slab) { return slab.x.contains(x); })
                && std::abs(x - ball.x) < std::abs(gap - ball.x))
                gap = x;
        }
        return {.right = signOf(gap - ball.x - 0.15 * game.recorder().at(game.time()).velocity.x)};
    }

private slots:
    void boxesMeetWhenTheyCrossOrContainEachOtherOrPassInOneStep()
    {
        const Box tall = boxAround({}, {1, 5});
        QVERIFY(sweep(tall, {}, boxAround({}, {5, 1})) && sweep(tall, {}, boxAround({}, {0.1, 0.1}))
                && sweep(boxAround({}, {0.1, 0.1}), {}, tall));
        const Contact fast = sweep(boxAround({-100, 0}, {1, 1}), {1000, 0}, tall).value();
        COMPARE_NEAR(fast.part, 0.099);
        QCOMPARE(fast.axis, Axis::X);
        QVERIFY(!sweep(boxAround({1, 0}, {1, 1}), {1, 0}, tall) && !sweep(boxAround({1, 0}, {1, 1}), {0, 1}, tall));
        QVERIFY(!sweep(boxAround({-3, 0}, {1, 1}), {4, 9}, tall));
    }

    void noBallPassesThroughAPaddleOrComesBackFromBehindOne()
    {
        SeededRandom random(1);
        int returns = 0;
        for (int round = 0; round < 1000; ++round) {
            Rally rally({.size = {9.6, 5.4},
                         .inset = 0.48,
                         .paddleLength = 2,
                         .ballRadius = 0.1,
                         .gain = 1.05,
                         .speedCap = 100});
            rally.serve(fromPolar(random.within({3, 100}), random.within({-80, 80})), 0);
            bool isPast = false;
            for (int step = 0; step < 2000 && rally.isInPlay(); ++step) {
                for (const std::size_t end : {0U, 1U})
                    rally.movePaddle(end, rally.ball().position.y + random.within({-1.6, 1.6}));
                const State before = rally.ball();
                const std::size_t ahead = before.velocity.x > 0 ? 1 : 0;
                rally.advance(gameStep);
                const State& ball = rally.ball();
                QVERIFY(ball.position.y > 0.1 - 1e-9 && ball.position.y < 5.3 + 1e-9);
                QVERIFY(rally.paddleBox(ahead).y.min > -1e-9 && rally.paddleBox(ahead).y.max < 5.4 + 1e-9);
                QVERIFY(!isPast || ball.velocity.x * before.velocity.x > 0);
                // Wherever the ball is level with a paddle during the step, it is beside it.
                for (int part = 0; part <= 20; ++part) {
                    const Vec2 at = rally.recorder().at(std::lerp(before.time, ball.time, part / 20.0)).position;
                    QVERIFY(std::abs(std::abs(at.x - 4.8) - 4.32) > 0.16 - 1e-6
                            || std::abs(at.y - rally.paddle(ahead)) > 1.1 - 1e-6);
                }
                isPast = std::abs(ball.position.x - 4.8) > 4.16 + 1e-6;
            }
            returns += rally.hits();
        }
        QCOMPARE_GT(returns, 1000);
    }

    void pongServesFromThePaddleSteersAndCountsLives()
    {
        const auto game = begin("pong");
        hold(*game, 0.1, {.pointer = Vec2{-5, 0}});
        COMPARE_NEAR(ballOf(*game).x, 0.4);
        game->step({.pointer = Vec2{2, 0}, .acts = true});
        const Vec2 serve = game->recorder().at(game->time()).velocity;
        QCOMPARE((Vec2{std::abs(serve.x), serve.y}), (Vec2{1.75, 3.5}));
        hold(*game, 0.25);
        QCOMPARE(boxesOf(*game, Piece::Kind::Paddle).back().x.middle(), 2); // it waits for the first quarter
        playFor(*game, 600, [](const Game& now) {
            return Controls{.pointer = Vec2{ballOf(now).x > 2 ? 0.0 : 4.0, 0}, .acts = true};
        });
        QVERIFY(game->isOver() && counter(*game, 1) == 0);

        Rally rally({.size = {4, 7},
                     .along = Axis::Y,
                     .inset = 0.6,
                     .paddleLength = 0.8,
                     .ballRadius = 0.08,
                     .steer = 3,
                     .sidewaysCap = 3.5});
        rally.hold({2.3, 2});
        rally.serve({0, -3.5}, 0);
        rally.advance(0.5);
        COMPARE_NEAR(rally.ball().velocity.x, 0.9);
        QCOMPARE(rally.ball().velocity.y, 3.5);
    }

    void aSimpleBotSometimesBeatsTheComputerAndSometimesLoses()
    {
        int won = 0;
        int lost = 0;
        for (std::uint32_t seed = 1; seed <= 10; ++seed) {
            const auto game = begin("pong", seed);
            playFor(*game, 120, chaseTheBall);
            won += counter(*game, 0);
            lost += 3 - counter(*game, 1);
        }
        QCOMPARE_GE(won, 5);
        QCOMPARE_GE(lost, 5);
    }

    void aScriptedDuel()
    {
        const auto game = begin("duel");
        game->step({.acts = true}); // the marker starts at the right
        hold(*game, 1.5);
        QCOMPARE(game->recorder().at(game->time()).velocity, (Vec2{-3 * 1.05, 0}));
        hold(*game, 0.5, {.secondUp = 1, .pointer = Vec2{0, 1}});
        COMPARE_NEAR(boxesOf(*game, Piece::Kind::Paddle).front().y.middle(), 4.2);
        COMPARE_NEAR(boxesOf(*game, Piece::Kind::Paddle).back().y.middle(), 1.2);
        hold(*game, 2.4, {.pointer = Vec2{0, 1}});
        COMPARE_NEAR(boxesOf(*game, Piece::Kind::Paddle).back().y.middle(), 1);
        QCOMPARE(counter(*game, 1), 1);
        QCOMPARE(game->picture().pieces.front().side, Side::Blue);

        game->step({.acts = true});
        hold(*game, 0.3);
        game->step({.centres = true});
        QCOMPARE(ballOf(*game), (Vec2{4.8, 2.7}));
    }

    void theRunnerJumpsAsTheModelDoesAndOnlyFromTheGround()
    {
        const auto game = begin("runner");
        game->step({.acts = true});
        hold(*game, 1.8, {.acts = true});
        hold(*game, 0.2);
        const SharedRun run = solve(Source::of(game->recording()));
        QCOMPARE(eventsOf(*run), "stage apex wall end");
        COMPARE_NEAR(run->trajectory().bounds().position.y.max, 2.8 * 2.8 / 6);
        hold(*game, 2);
        QCOMPARE(counter(*game, 1), 80); // the first rock, once
        hold(*game, 600);
        QVERIFY(game->isOver());
    }

    void everyCourseCanBeCleared()
    {
        std::uint32_t seed = 0;
        for (const auto& [v0, gravity] : {std::pair(2.8, 3.0), {2.5, 12}, {6, 1.5}, {6, 12}, {2.5, 1.5}, {2.8, 9.81}}) {
            const auto game = begin("runner", ++seed, {{"v0", v0}, {"gravity", gravity}});
            Course course(runOf(QString("jump v0=%1 gravity=%2").arg(v0).arg(gravity))->trajectory(), seed);
            std::set<std::string> kinds;
            for (int count = 0; count < 150; ++count) {
                const Obstacle obstacle = course.next();
                kinds.insert(obstacle.sprite);
                if (obstacle.altitude == 0) {
                    hold(*game, obstacle.arrival - v0 / gravity - game->time());
                    game->step({.acts = true});
                }
            }
            QCOMPARE((std::pair(counter(*game, 1), counter(*game, 2))), (std::pair(100, 3)));
            QCOMPARE_GE(counter(*game, 0), 140);
            QCOMPARE(kinds.size(), 4U);
        }
    }

    void everyFloorHasAWayThrough()
    {
        SeededRandom random(3);
        const Floor first = Floor::make(0, random);
        QVERIFY(first.coins.empty() && first.isOpen[3] && first.slabs().size() == 2);
        Shaft shaft(9.81, 0, {});
        const int bodies = shaft.bodyCount();
        for (int number = 1; number < 2000; ++number) {
            const Floor floor = Floor::make(number, random);
            const auto gaps = std::ranges::count(floor.isOpen, true);
            QVERIFY((gaps == 1 || gaps == 2)
                    && std::ranges::adjacent_find(floor.isOpen, std::logical_and()) == floor.isOpen.end());
            for (const Box& coin : floor.coins)
                QVERIFY(!floor.isOpen.at(static_cast<std::size_t>(coin.x.middle() / 0.9)));
            shaft.build(floor);
        }
        QCOMPARE(shaft.bodyCount(), bodies);
    }

    void aPushEqualsTheWeightAndTheLineCatchesTheIdle()
    {
        const auto game = begin("falldown");
        hold(*game, 0.25, {.right = 1});
        const Vec2 velocity = game->recorder().at(0.2).velocity;
        COMPARE_WITHIN(velocity.x, -velocity.y, 1e-3);
        COMPARE_WITHIN(velocity.x, 9.81 * 0.2, 0.02);
        hold(*game, 60, {.right = -1});
        QVERIFY(game->isOver());
    }

    void aBotFallsFarWithFlatMemoryAndItsFallCanBeStudied()
    {
        const auto game = begin("falldown", 5, {{"line", 0.1}});
        playFor(*game, 150, headForAGap);
        QCOMPARE_GT(counter(*game, 1), 80);
        QCOMPARE_GT(counter(*game, 0), counter(*game, 1));
        QCOMPARE_LT(game->recorder().size(), 6000U);
        QCOMPARE_LE(boxesOf(*game, Piece::Kind::Deadline).front().y.min - ballOf(*game).y, 4.5 + 1e-6);

        const Lesson lesson = Lesson::of(Source::of(game->recording()));
        const SharedRun run = solve(lessonFromJson(lessonToJson(lesson)).source());
        COMPARE_NEAR(run->duration(), 60);
        for (int second = 0; second < 60; ++second) {
            const State state = game->recorder().at(90.0 + second);
            COMPARE_WITHIN(run->trajectory().at(second).position.x, state.position.x, 0.005);
        }
        COMPARE_WITHIN(run->last().position.x, ballOf(*game).x, 0.005);
    }

    void anHourOfPlayRemembersOnlyAMinute()
    {
        const auto game = begin("duel", 1, {{"max_speed", 3.0}});
        game->step({.acts = true});
        hold(*game, 3600);
        QCOMPARE_GT(counter(*game, 2), 1000);
        QCOMPARE_LT(game->recorder().size(), 50U);
    }

    void theSameSeedAndInputsGiveTheSameGame()
    {
        for (const GameKind& kind : games()) {
            const auto history = [&kind](std::uint32_t seed) {
                const auto game = kind.start(kind.defaults(), seed);
                SeededRandom hands(9);
                playFor(*game, 20, [&](const Game&) {
                    return Controls{
                        .right = hands.below(3) - 1, .up = hands.below(3) - 1, .acts = hands.below(90) == 0};
                });
                std::vector<double> places;
                for (const Piece& piece : game->picture().pieces)
                    places.insert(places.end(), {piece.ends.box().x.min, piece.ends.box().y.min});
                return places;
            };
            QCOMPARE(history(4), history(4));
            QVERIFY2(kind.id == "duel" || history(4) != history(5), kind.id.data()); // a duel has no chance in it
        }
    }
};

KINETAPE_SUITE(GamesTest)

} // namespace kinetape

#include "games_test.moc"
