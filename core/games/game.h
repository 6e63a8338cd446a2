// The interface of every game: it takes the controls at each fixed time step, and gives a picture and a score.
#pragma once

#include "core/games/recorder.h"
#include "core/runs/parameter.h"

#include <random>

namespace kinetape {

inline constexpr int stepsPerSecond = 240;
inline constexpr double gameStep = 1.0 / stepsPerSecond;

struct Controls {
    int right = 0; // by the arrow keys: −1, 0 or 1
    int up = 0;
    int secondUp = 0;            // by W and S
    int tilt = 0;                // to the right
    std::optional<Vec2> pointer; // in metres; none if the arrow keys were used more recently
    bool pointerIsDown = false;
    // These two are true for one step only.
    bool acts = false; // Space or a click
    bool centres = false;
};

struct GamePicture {
    Box view;
    std::vector<Piece> pieces; // from the back to the front
    Vec2 trailDrift;           // m/s, for a body that stays put while its world goes by
};

struct Scoreboard {
    struct Counter {
        Text label;
        int value;
        Side side = Side::Neutral;
    };

    std::vector<Counter> counters;
    int score = 0; // the number that counts towards the best score
    Text prompt = nullptr;
    std::optional<Message> ending; // once the game is over
};

/// The same numbers from the same seed on every computer, which the standard's distributions do not promise.
class SeededRandom {
public:
    explicit SeededRandom(std::uint32_t seed) : m_engine(seed) {}

    double within(Range range) { return range.min + range.size() * static_cast<double>(m_engine()) / 0x1p32; }
    int below(int count) { return static_cast<int>(within({0, static_cast<double>(count)})); }

private:
    std::mt19937 m_engine;
};

class Game {
public:
    virtual ~Game() = default;

    /// Advances by one `gameStep`. It does nothing once the game is over.
    void step(const Controls& controls)
    {
        if (isOver())
            return;
        play(controls);
        ++m_steps;
    }

    double time() const { return static_cast<double>(m_steps) / stepsPerSecond; }
    virtual bool isOver() const = 0;
    virtual Scoreboard scoreboard() const = 0;
    virtual GamePicture picture() const = 0;
    virtual const Recorder& recorder() const = 0;
    /// The last rally, or the last minute.
    virtual Recording recording() const = 0;

private:
    /// Advances the game from `time()` to one step later.
    virtual void play(const Controls& controls) = 0;

    std::int64_t m_steps = 0;
};

/// A game's name, instructions and parameters, and the function that starts it.
struct GameKind {
    Id id;
    Text name;
    Text instructions;
    Text bestLabel;
    std::vector<Parameter> parameters;
    std::unique_ptr<Game> (*start)(const Settings&, std::uint32_t seed);
    bool usesTilt = false;

    Settings defaults() const { return defaultsOf(parameters); }
};

template <typename Rules> std::unique_ptr<Game> startGame(const Settings& settings, std::uint32_t seed)
{
    return std::make_unique<Rules>(settings, seed);
}

const std::vector<GameKind>& games();
/// Throws a `Refusal` that lists the ids.
const GameKind& gameNamed(const QString& id);

} // namespace kinetape
