// The rules that both Pong games share: a ball, two walls and two paddles.
#pragma once

#include "core/games/game.h"
#include "core/games/sweep.h"

namespace kinetape {

struct Court {
    Vec2 size;
    Axis along = Axis::X; // from one paddle to the other
    double inset = 0;     // of a paddle's middle from its end
    double paddleLength = 0;
    double ballRadius = 0;
    double gain = 1;               // multiplies the normal velocity at each hit…
    double speedCap = infinity;    // …up to this
    double steer = 0;              // sideways velocity added per metre of a hit from the paddle's middle…
    double sidewaysCap = infinity; // …up to this

    Axis across() const { return along == Axis::X ? Axis::Y : Axis::X; }
    Vec2 vector(double lengthways, double sideways) const
    {
        return along == Axis::X ? Vec2{lengthways, sideways} : Vec2{sideways, lengthways};
    }
};

/// The ends are numbered 0, at the low end of the court, and 1.
class Rally {
public:
    explicit Rally(const Court& court);

    const Court& court() const { return m_court; }
    const State& ball() const { return m_ball; }
    bool isInPlay() const { return m_inPlay; }
    int hits() const { return m_hits; }
    double paddle(std::size_t end) const { return m_paddles.at(end); }
    Box paddleBox(std::size_t end) const;
    const Recorder& recorder() const { return m_recorder; }

    /// Moves a paddle as far towards a place as `reach`, the court and the ball allow.
    void movePaddle(std::size_t end, double towards, double reach = infinity);
    /// Takes the ball out of play.
    void hold(Vec2 position);
    void serve(Vec2 velocity, double time);
    /// Returns the end over which the ball has gone out, if it has.
    std::optional<std::size_t> advance(double seconds);

    GamePicture picture(Side low, Side high) const;
    Recording recording(const QString& title) const;

private:
    Box ballBox() const;
    std::pair<Contact, std::size_t> firstContact(Vec2 move) const;
    void bounce(Axis axis, std::optional<std::size_t> paddleEnd);

    Court m_court;
    State m_ball;
    bool m_inPlay = false;
    int m_hits = 0;
    std::array<double, 2> m_paddles{};
    std::array<Box, 2> m_walls;
    std::deque<Box> m_returns; // where the paddles were for the last few hits
    Recorder m_recorder;
};

} // namespace kinetape
