// A runner who jumps over things.
#include "core/games/course.h"
#include "core/games/game_parameters.h"
#include "core/games/sweep.h"
#include "core/motion/between_walls.h"

#include <utility>

namespace kinetape {
namespace {

Trajectory jumpOf(const Settings& settings)
{
    const AxisSetup upwards{.velocity = settings[takeOffKey],
                            .acceleration = -settings[gravityKey],
                            .walls = aboveTheGround.y,
                            .atWall = EventKind::Land};
    return solveBetweenWalls({.y = upwards, .duration = limit::duration.max}, {}).trajectory;
}

class Runner : public Game {
public:
    Runner(const Settings& settings, std::uint32_t seed)
        : m_gravity(settings[gravityKey]), m_jump(jumpOf(settings)), m_course(m_jump, seed)
    {
        const double height = std::max(3.4, m_jump.bounds().position.y.max + 1.5);
        m_view = {{-0.55 * height, 1.65 * height}, {0, height}};
        layCourse();
    }

    bool isOver() const override { return m_lives == 0; }
    const Recorder& recorder() const override { return m_recorder; }
    Recording recording() const override
    {
        return m_recorder.into({translated(gameNamed("runner").name),
                                {Axis::Y},
                                Scene::walledIn(aboveTheGround),
                                {0, -m_gravity},
                                Look::person()});
    }

    Scoreboard scoreboard() const override
    {
        Scoreboard now{{{QT_TRANSLATE_NOOP("Core", "Score"), m_score},
                        {QT_TRANSLATE_NOOP("Core", "Energy"), m_energy, m_energy <= 50 ? Side::Red : Side::Neutral},
                        {QT_TRANSLATE_NOOP("Core", "Lives"), m_lives}},
                       m_score};
        if (isOver())
            now.ending = {QT_TRANSLATE_NOOP("Core", "Your score: %1"), {QString::number(m_score)}};
        return now;
    }

    GamePicture picture() const override
    {
        GamePicture now{m_view, {}, {-runningSpeed, 0}};
        const auto addSprite = [&now](const char* name, const Box& box, double opacity) {
            now.pieces.push_back({.kind = Piece::Kind::Sprite, .ends = box, .sprite = name, .opacity = opacity});
        };
        if (const double left = 1 - (time() - m_hitTime) / 0.4; left > 0 && !isOver())
            now.pieces.push_back(
                {.kind = Piece::Kind::Tint, .ends = m_view, .side = Side::Red, .opacity = 0.25 * left});
        // What is far away goes by more slowly.
        const double height = m_view.y.max;
        const double lap = m_view.x.size() + height;
        for (int index = 0; index < 3; ++index) {
            const auto place = [&](double speed) {
                return m_view.x.max + height / 2 - std::fmod(speed * time() + lap * index / 3, lap);
            };
            addSprite("cloud", boxAround({place(0.15), height * (0.86 - 0.09 * index)}, Vec2{0.3, 0.12} * height), 1);
            addSprite("tree", boxAround({place(0.7), height * 0.17}, Vec2{0.2, 0.34} * height), 1);
        }
        now.pieces.push_back({Piece::Kind::Wall, Box{m_view.x, {0, 0}}, {0, -1}});
        for (const Obstacle& obstacle : m_obstacles)
            addSprite(obstacle.sprite, obstacle.boxAt(time()), obstacle.hasHit ? 0.35 : 1);
        const bool stride = std::fmod(time() * 3.5, 1) < 0.5;
        addSprite(m_takeOff ? "leaping"
                  : stride  ? "running-1"
                            : "running-2",
                  boxAround({0, heightAt(time()) + runnerSize.y / 2}, {runnerSize.y * 0.7, runnerSize.y}), 1);
        return now;
    }

private:
    static constexpr double runningSpeed = 2; // m/s

    double heightAt(double when) const { return m_takeOff ? m_jump.at(when - *m_takeOff).position.y : 0; }

    void play(const Controls& controls) override
    {
        const double end = time() + gameStep;
        if (!m_takeOff && (controls.acts || controls.up > 0)) {
            m_takeOff = time();
            State launch = m_jump.at(0);
            launch.time = time();
            m_recorder.addImpact(EventKind::Leg, Axis::Y, launch);
        }
        const Box body = boxAround({0, heightAt(time()) + runnerSize.y / 2}, runnerSize);
        for (Obstacle& obstacle : m_obstacles) {
            const Vec2 closing{obstacle.speed * gameStep, heightAt(end) - heightAt(time())};
            if (!obstacle.hasHit && !isOver() && sweep(body, closing, obstacle.boxAt(time())))
                takeDamage(obstacle);
            if (obstacle.boxAt(end).x.max < body.x.min && !std::exchange(obstacle.isCounted, true) && !obstacle.hasHit)
                ++m_score;
        }
        if (m_takeOff && end >= *m_takeOff + m_jump.duration())
            m_recorder.addImpact(EventKind::Wall, Axis::Y,
                                 {*std::exchange(m_takeOff, std::nullopt) + m_jump.duration()});
        m_recorder.advanceTo(end);
        layCourse();
    }

    void takeDamage(Obstacle& obstacle)
    {
        obstacle.hasHit = true;
        m_hitTime = time();
        m_energy = std::max(0, m_energy - obstacle.damage);
        if (m_energy == 0 && --m_lives > 0)
            m_energy = 100;
    }

    void layCourse()
    {
        std::erase_if(m_obstacles,
                      [this](const Obstacle& obstacle) { return obstacle.boxAt(time()).x.max < m_view.x.min; });
        while (m_obstacles.empty() || m_obstacles.back().arrival < time() + m_view.x.max / runningSpeed + 1)
            m_obstacles.push_back(m_course.next());
    }

    double m_gravity;
    Trajectory m_jump;
    Course m_course;
    Box m_view;
    std::vector<Obstacle> m_obstacles;
    std::optional<double> m_takeOff;
    Recorder m_recorder;
    int m_score = 0;
    int m_energy = 100;
    int m_lives = 3;
    double m_hitTime = -infinity;
};

} // namespace

GameKind runnerGame()
{
    return {"runner",
            QT_TRANSLATE_NOOP("Core", "Runner"),
            QT_TRANSLATE_NOOP("Core", "Jump with Space, the Up key or a click. Stay down for the birds.\n"
                                      "A hit costs energy, and running out of energy costs a life."),
            QT_TRANSLATE_NOOP("Core", "Best score"),
            {gameSlider(takeOffKey, QT_TRANSLATE_NOOP("Core", "Take-off velocity"),
                        QT_TRANSLATE_NOOP("Core", "The velocity on leaving the ground. Positive is upwards."),
                        unit::velocity, 2.8, {2.5, 6}, 0.1),
             gameSlider(gravityKey, QT_TRANSLATE_NOOP("Core", "Gravity"),
                        QT_TRANSLATE_NOOP("Core", "How much speed a falling body gains in each second."),
                        unit::acceleration, 3, {1.5, 12}, 0.1)},
            startGame<Runner>};
}

} // namespace kinetape
