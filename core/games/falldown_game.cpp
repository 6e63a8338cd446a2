// FallDown: drop through the floors before the red line catches up.
#include "core/games/game_parameters.h"
#include "core/games/shaft.h"
#include "core/games/sweep.h"

namespace kinetape {
namespace {

class FallDown : public Game {
public:
    FallDown(const Settings& settings, std::uint32_t seed)
        : m_gravity(settings[gravityKey]), m_lineSpeed(settings[lineSpeedKey]),
          m_shaft(m_gravity, settings[restitutionKey], start), m_random(seed)
    {
        m_recorder.restart({.position = start});
        layFloors();
    }

    bool isOver() const override { return m_line <= m_shaft.position().y + Shaft::ballRadius; }
    const Recorder& recorder() const override { return m_recorder; }

    Scoreboard scoreboard() const override
    {
        Scoreboard now{{{QT_TRANSLATE_NOOP("Core", "Score"), score()},
                        {QT_TRANSLATE_NOOP("Core", "Floors"), m_passed},
                        {QT_TRANSLATE_NOOP("Core", "Level"), level() + 1}},
                       score()};
        if (isOver())
            now.ending = {QT_TRANSLATE_NOOP("Core", "Your score: %1"), {QString::number(score())}};
        return now;
    }

    GamePicture picture() const override
    {
        const Range across{0, Floor::width};
        GamePicture now{{across, {m_viewMiddle - viewHeight / 2, m_viewMiddle + viewHeight / 2}}};
        for (const Floor& floor : m_floors) {
            for (const Box& brick : floor.bricks())
                now.pieces.push_back({.kind = Piece::Kind::Brick, .ends = brick, .variant = level()});
            for (const Box& coin : floor.coins)
                now.pieces.push_back({.kind = Piece::Kind::Sprite, .ends = coin, .sprite = "coin"});
        }
        const double line = std::min(m_line, now.view.y.max);
        now.pieces.insert(now.pieces.end(),
                          {{Piece::Kind::Wall, Box{{0, 0}, now.view.y}, {-1, 0}},
                           {Piece::Kind::Wall, Box{{across.max, across.max}, now.view.y}, {1, 0}},
                           {Piece::Kind::Ball, ballBox()},
                           {.kind = Piece::Kind::Tint,
                            .ends = Box{across, {line, now.view.y.max}},
                            .side = Side::Red,
                            .opacity = 0.18},
                           {.kind = Piece::Kind::Deadline, .ends = Box{across, {line, line}}, .side = Side::Red}});
        return now;
    }

    Recording recording() const override
    {
        // Heights are measured up from the floor below the ball.
        const Vec2 origin{0, -Floor::spacing * m_passed + Shaft::ballRadius};
        const double top = m_recorder.at(m_recorder.times().min).position.y;
        Scene scene =
            Scene::walledIn({{Shaft::ballRadius, Floor::width - Shaft::ballRadius}, {-Floor::spacing, infinity}});
        for (const Box& slab : m_slabsPassed) {
            if (slab.y.max < top && slab.y.max > origin.y - Floor::spacing)
                scene.fixed.push_back(
                    {Piece::Kind::Block, Box{slab.x, {slab.y.min - origin.y, slab.y.max - origin.y}}});
        }
        return m_recorder.into({translated(gameNamed("falldown").name), {Axis::X, Axis::Y}, scene, {0, -m_gravity}},
                               origin);
    }

private:
    static constexpr double viewHeight = 10 * Floor::spacing;
    static constexpr Vec2 start{Floor::width / 4, Floor::spacing};

    int score() const { return m_passed + 2 * m_coins; }
    int level() const { return score() / 20; }
    Box ballBox() const { return boxAround(m_shaft.position(), Vec2{2, 2} * Shaft::ballRadius); }

    void play(const Controls& controls) override
    {
        const int pressed =
            controls.pointerIsDown && controls.pointer ? signOf(controls.pointer->x - Floor::width / 2) : 0;
        const State before{time(), m_shaft.position(), m_shaft.velocity()};
        const Box box = ballBox();
        m_shaft.step(signOf(controls.right + controls.tilt + pressed));
        record(before);

        const Vec2 position = m_shaft.position();
        for (Floor& floor : m_floors)
            m_coins += static_cast<int>(std::erase_if(floor.coins, [&](const Box& coin) {
                return sweep(box, position - before.position, coin).has_value();
            }));
        while (position.y < -Floor::spacing * m_passed - Floor::thickness)
            ++m_passed;
        m_line = std::min(m_line - m_lineSpeed * (1 + 0.2 * level()) * gameStep, position.y + viewHeight / 2);
        m_viewMiddle += (position.y - m_viewMiddle) * 4 * gameStep;
        layFloors();
    }

    /// Box2D gives a state at every step. It is recorded only if constant acceleration from the last knot misses it.
    void record(const State& before)
    {
        const Vec2 moved = m_shaft.position() - before.position;
        const Vec2 change = m_shaft.velocity() - before.velocity;
        // No steady force here is over twice the weight, so more than that is an impact.
        const bool isImpact = length(change) > 2.5 * m_gravity * gameStep;
        const State expected = m_recorder.at(before.time);
        State state = before;
        state.acceleration = isImpact ? expected.acceleration : change * (1 / gameStep);
        state.velocity = isImpact ? m_shaft.velocity() : moved * (1 / gameStep) - change * 0.5;
        for (const Axis axis : bothAxes) { // removes the rounding noise of a resting ball
            state.velocity[axis] = std::abs(state.velocity[axis]) < 1e-3 ? 0 : state.velocity[axis];
            state.acceleration[axis] = std::abs(state.acceleration[axis]) < 1e-2 ? 0 : state.acceleration[axis];
        }
        if (isImpact)
            m_recorder.addImpact(EventKind::Wall, std::abs(change.x) > std::abs(change.y) ? Axis::X : Axis::Y, state);
        else if (length(state.acceleration - expected.acceleration) > 0.05
                 || length(state.position - expected.position) > 1e-3)
            m_recorder.add(state);
        m_recorder.advanceTo(before.time + gameStep);
    }

    void layFloors()
    {
        while (m_floors.size() < Shaft::floorCount || m_floors.front().number < m_passed - 7) {
            const Floor& floor =
                m_floors.emplace_back(Floor::make(m_floors.empty() ? 0 : m_floors.back().number + 1, m_random));
            m_shaft.build(floor);
            std::ranges::copy(floor.slabs(), std::back_inserter(m_slabsPassed));
            if (m_floors.size() > Shaft::floorCount)
                m_floors.pop_front();
        }
        while (m_slabsPassed.size() > 400) // more than a minute's fall
            m_slabsPassed.pop_front();
    }

    double m_gravity;
    double m_lineSpeed;
    Shaft m_shaft;
    SeededRandom m_random;
    std::deque<Floor> m_floors;
    std::deque<Box> m_slabsPassed;
    Recorder m_recorder;
    double m_line = start.y + 3;
    double m_viewMiddle = start.y;
    int m_passed = 0;
    int m_coins = 0;
};

} // namespace

GameKind fallDownGame()
{
    return {
        "falldown",
        QT_TRANSLATE_NOOP("Core", "FallDown"),
        QT_TRANSLATE_NOOP("Core",
                          "Push the ball with the Left and Right keys, or by pressing on either half.\n"
                          "Drop through the gaps before the red line catches you. A floor scores 1 and a coin 2."),
        QT_TRANSLATE_NOOP("Core", "Best score"),
        {gameSlider(gravityKey, QT_TRANSLATE_NOOP("Core", "Gravity"),
                    QT_TRANSLATE_NOOP("Core", "How much speed a falling body gains in each second."),
                    unit::acceleration, 9.81, {1.5, 25}, 0.1),
         gameSlider(
             restitutionKey, QT_TRANSLATE_NOOP("Core", "Restitution"),
             QT_TRANSLATE_NOOP(
                 "Core",
                 "The share of its speed into a wall that the ball gets back: 1 is a perfect bounce, and 0 is none."),
             "", 0.25, {0, 0.8}, 0.01),
         gameSlider(lineSpeedKey, QT_TRANSLATE_NOOP("Core", "Red line’s speed"),
                    QT_TRANSLATE_NOOP("Core", "How fast the red line comes down at the first level."), unit::velocity,
                    0.4, {0.1, 1.5}, 0.01)},
        startGame<FallDown>,
        true};
}

} // namespace kinetape
