// Pong against the computer, on an upright court.
#include "core/games/game_parameters.h"
#include "core/games/rally.h"

namespace kinetape {
namespace {

class SoloPong : public Game {
public:
    SoloPong(const Settings& settings, std::uint32_t seed)
        : m_rally({.size = {4, 7},
                   .along = Axis::Y,
                   .inset = 0.6,
                   .paddleLength = settings[paddleLengthKey],
                   .ballRadius = 0.08,
                   .steer = settings[steeringKey],
                   .sidewaysCap = settings[serveSpeedKey]}),
          m_serveSpeed(settings[serveSpeedKey]), m_computerTopSpeed(settings[computerSpeedKey]), m_random(seed)
    {
        carryBall();
    }

    bool isOver() const override { return m_lives == 0; }
    GamePicture picture() const override { return m_rally.picture(Side::Blue, Side::Red); }
    const Recorder& recorder() const override { return m_rally.recorder(); }
    Recording recording() const override { return m_rally.recording(translated(gameNamed("pong").name)); }

    Scoreboard scoreboard() const override
    {
        Scoreboard now{{{QT_TRANSLATE_NOOP("Core", "Score"), m_score}, {QT_TRANSLATE_NOOP("Core", "Lives"), m_lives}},
                       m_score};
        if (isOver())
            now.ending = {QT_TRANSLATE_NOOP("Core", "Your score: %1"), {QString::number(m_score)}};
        else if (!m_rally.isInPlay())
            now.prompt = QT_TRANSLATE_NOOP("Core", "Click or press Space to serve");
        return now;
    }

private:
    static constexpr std::size_t player = 0;
    static constexpr std::size_t computer = 1;

    void play(const Controls& controls) override
    {
        constexpr double keySpeed = 5; // m/s
        m_rally.movePaddle(player, controls.pointer ? controls.pointer->x
                                                    : m_rally.paddle(player) + controls.right * keySpeed * gameStep);
        if (!m_rally.isInPlay()) {
            carryBall();
            if (!controls.acts)
                return;
            m_rally.serve({(m_random.below(2) - 0.5) * m_serveSpeed, m_serveSpeed}, time());
        }
        moveComputer();
        if (const auto end = m_rally.advance(gameStep)) {
            m_score += *end == computer ? 1 : 0;
            m_lives -= *end == player ? 1 : 0;
        }
    }

    void carryBall()
    {
        m_rally.hold({m_rally.paddle(player), m_rally.paddleBox(player).y.max + m_rally.court().ballRadius});
    }

    /// The computer can be beaten: it starts late, stops once it is in line with the ball, and varies its speed.
    void moveComputer()
    {
        if (std::llround(time() * stepsPerSecond) % (stepsPerSecond / 60) == 0)
            m_computerSpeed = m_random.within({0, m_computerTopSpeed});
        const State& ball = m_rally.ball();
        const bool isComing = ball.velocity.y > 0 && ball.position.y > m_rally.court().size.y / 4;
        if (isComing && !m_rally.paddleBox(computer).x.contains(ball.position.x))
            m_rally.movePaddle(computer, ball.position.x, m_computerSpeed * gameStep);
    }

    Rally m_rally;
    double m_serveSpeed;
    double m_computerTopSpeed;
    double m_computerSpeed = 0;
    SeededRandom m_random;
    int m_score = 0;
    int m_lives = 3;
};

} // namespace

GameKind pongGame()
{
    return {
        "pong",
        QT_TRANSLATE_NOOP("Core", "Pong against the computer"),
        QT_TRANSLATE_NOOP(
            "Core",
            "Move the blue paddle with the mouse, a finger or the Left and Right keys. Click or press Space to serve.\n"
            "A hit off the middle of the paddle steers the ball."),
        QT_TRANSLATE_NOOP("Core", "Best score"),
        {gameSlider(serveSpeedKey, QT_TRANSLATE_NOOP("Core", "Serve speed"),
                    QT_TRANSLATE_NOOP("Core", "How fast the ball sets off."), unit::velocity, 3.5, {1, 10}, 0.1),
         gameSlider(
             steeringKey, QT_TRANSLATE_NOOP("Core", "Steering"),
             QT_TRANSLATE_NOOP(
                 "Core",
                 "How much sideways velocity a hit adds for each metre that it is off the middle of the paddle."),
             "1/s", 3, {0, 10}, 0.1),
         gameSlider(paddleLengthKey, QT_TRANSLATE_NOOP("Core", "Paddle length"),
                    QT_TRANSLATE_NOOP("Core", "A longer paddle makes the ball easier to hit."), unit::metre, 0.8,
                    {0.3, 2}, 0.1),
         gameSlider(computerSpeedKey, QT_TRANSLATE_NOOP("Core", "Computer’s top speed"),
                    QT_TRANSLATE_NOOP("Core", "The fastest that the computer can move its paddle."), unit::velocity, 6,
                    {1, 15}, 0.1)},
        startGame<SoloPong>};
}

} // namespace kinetape
