// Pong for two players.
#include "core/games/game_parameters.h"
#include "core/games/rally.h"
#include "core/games/sweep.h"

namespace kinetape {
namespace {

class Duel : public Game {
public:
    Duel(const Settings& settings, std::uint32_t /*seed*/)
        : m_rally({.size = {9.6, 5.4},
                   .inset = 9.6 / 20,
                   .paddleLength = settings[paddleLengthKey],
                   .ballRadius = 0.1,
                   .gain = settings[gainKey],
                   .speedCap = settings[speedCapKey]}),
          m_serveSpeed(std::min(settings[serveSpeedKey], settings[speedCapKey])),
          m_paddleSpeed(settings[paddleSpeedKey])
    {
    }

    bool isOver() const override { return std::ranges::max(m_goals) == goalsToWin; }
    const Recorder& recorder() const override { return m_rally.recorder(); }
    Recording recording() const override { return m_rally.recording(translated(gameNamed("duel").name)); }

    Scoreboard scoreboard() const override
    {
        Scoreboard now{{{QT_TRANSLATE_NOOP("Core", "Red"), m_goals[red], Side::Red},
                        {QT_TRANSLATE_NOOP("Core", "Blue"), m_goals[blue], Side::Blue},
                        {QT_TRANSLATE_NOOP("Core", "Rally"), m_rally.hits()}},
                       m_longestRally};
        if (isOver())
            now.ending = {m_goals[red] > m_goals[blue] ? QT_TRANSLATE_NOOP("Core", "Red wins, %1 to %2.")
                                                       : QT_TRANSLATE_NOOP("Core", "Blue wins, %1 to %2."),
                          {QString::number(goalsToWin), QString::number(std::ranges::min(m_goals))}};
        else if (!m_rally.isInPlay())
            now.prompt = QT_TRANSLATE_NOOP("Core", "Space serves towards the marker");
        return now;
    }

    GamePicture picture() const override
    {
        constexpr double tintTime = 0.6; // s
        GamePicture now = m_rally.picture(Side::Red, Side::Blue);
        if (const double left = 1 - (time() - m_goalTime) / tintTime; left > 0 && !isOver())
            now.pieces.insert(now.pieces.begin(),
                              {.kind = Piece::Kind::Tint, .ends = now.view, .side = m_scorer, .opacity = 0.3 * left});
        if (!m_rally.isInPlay())
            now.pieces.push_back(
                {Piece::Kind::Marker, boxAround(m_rally.ball().position + fromPolar(0.4, markerAngle()), {0.1, 0.1})});
        return now;
    }

private:
    static constexpr std::size_t red = 0;
    static constexpr std::size_t blue = 1;
    static constexpr int goalsToWin = 7;

    double markerAngle() const { return 360 * time() / 2; }

    void play(const Controls& controls) override
    {
        const double reach = m_paddleSpeed * gameStep;
        m_rally.movePaddle(red, m_rally.paddle(red) + controls.secondUp, reach);
        m_rally.movePaddle(blue, controls.pointer ? controls.pointer->y : m_rally.paddle(blue) + controls.up, reach);
        if (controls.acts && !m_rally.isInPlay())
            m_rally.serve(fromPolar(m_serveSpeed, markerAngle()), time());

        const auto end = m_rally.advance(gameStep);
        m_longestRally = std::max(m_longestRally, m_rally.hits());
        if (end) {
            ++m_goals.at(*end == red ? blue : red);
            m_scorer = *end == red ? Side::Blue : Side::Red;
            m_goalTime = time();
        }
        if (end || controls.centres)
            m_rally.hold(m_rally.court().size * 0.5);
    }

    Rally m_rally;
    double m_serveSpeed;
    double m_paddleSpeed;
    std::array<int, 2> m_goals{};
    int m_longestRally = 0;
    Side m_scorer = Side::Neutral;
    double m_goalTime = -infinity;
};

} // namespace

GameKind duelGame()
{
    return {"duel",
            QT_TRANSLATE_NOOP("Core", "Pong for two"),
            QT_TRANSLATE_NOOP(
                "Core",
                "Red moves with W and S, and blue with the mouse or the Up and Down keys. Space serves towards the "
                "circling marker, and C puts the ball back in the centre.\nThe first to 7 wins."),
            QT_TRANSLATE_NOOP("Core", "Longest rally"),
            {gameSlider(serveSpeedKey, QT_TRANSLATE_NOOP("Core", "Serve speed"),
                        QT_TRANSLATE_NOOP("Core", "How fast the ball sets off."), unit::velocity, 3, {1, 10}, 0.1),
             gameSlider(gainKey, QT_TRANSLATE_NOOP("Core", "Gain per hit"),
                        QT_TRANSLATE_NOOP(
                            "Core", "Each hit multiplies the speed by this: above 1 it grows, and below 1 it shrinks."),
                        "", 1.05, {1, 1.5}, 0.01),
             gameSlider(speedCapKey, QT_TRANSLATE_NOOP("Core", "Speed cap"),
                        QT_TRANSLATE_NOOP("Core", "No hit makes the ball faster than this along x or y."),
                        unit::velocity, 15, {3, 40}, 0.5),
             gameSlider(paddleSpeedKey, QT_TRANSLATE_NOOP("Core", "Paddle speed"),
                        QT_TRANSLATE_NOOP("Core", "The fastest that either paddle can move."), unit::velocity, 3,
                        {1, 10}, 0.1),
             gameSlider(paddleLengthKey, QT_TRANSLATE_NOOP("Core", "Paddle length"),
                        QT_TRANSLATE_NOOP("Core", "A longer paddle makes the ball easier to hit."), unit::metre, 0.6,
                        {0.3, 2}, 0.1)},
            startGame<Duel>};
}

} // namespace kinetape
