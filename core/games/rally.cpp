#include "core/games/rally.h"

namespace kinetape {

constexpr double paddleThickness = 0.12;

Rally::Rally(const Court& court) : m_court(court)
{
    const double width = court.size[court.across()];
    const double half = court.size[court.along] / 2;
    m_paddles.fill(width / 2);
    m_walls = {boxAround(court.vector(half, -1), court.vector(4 * half, 2)),
               boxAround(court.vector(half, width + 1), court.vector(4 * half, 2))};
    hold(court.size * 0.5);
}

Box Rally::paddleBox(std::size_t end) const
{
    const double place = end == 0 ? m_court.inset : m_court.size[m_court.along] - m_court.inset;
    return boxAround(m_court.vector(place, paddle(end)), m_court.vector(paddleThickness, m_court.paddleLength));
}

Box Rally::ballBox() const
{
    return boxAround(m_ball.position, Vec2{2, 2} * m_court.ballRadius);
}

void Rally::movePaddle(std::size_t end, double towards, double reach)
{
    const Range room{m_court.paddleLength / 2, m_court.size[m_court.across()] - m_court.paddleLength / 2};
    const double move = std::clamp(room.clamp(towards) - paddle(end), -reach, reach);
    // A paddle stops against a ball that is passing it, rather than overlap it.
    const auto contact = m_inPlay ? sweep(paddleBox(end), m_court.vector(0, move), ballBox()) : std::nullopt;
    m_paddles.at(end) = room.clamp(paddle(end) + move * (contact ? contact->part : 1));
}

void Rally::hold(Vec2 position)
{
    m_ball = {.position = position};
    m_inPlay = false;
}

void Rally::serve(Vec2 velocity, double time)
{
    m_ball = {time, m_ball.position, velocity};
    m_inPlay = true;
    m_hits = 0;
    m_returns.clear();
    m_recorder.restart(m_ball);
}

/// The obstacles are numbered with the paddles first. The contact has no axis when the way is clear.
std::pair<Contact, std::size_t> Rally::firstContact(Vec2 move) const
{
    const std::array obstacles{paddleBox(0), paddleBox(1), m_walls[0], m_walls[1]};
    Contact first{1};
    std::size_t hit = 0;
    for (std::size_t index = 0; index < obstacles.size(); ++index) {
        const auto contact = sweep(ballBox(), move, obstacles.at(index));
        if (contact && contact->axis && (!first.axis || contact->part < first.part)) {
            first = *contact;
            hit = index;
        }
    }
    return {first, hit};
}

std::optional<std::size_t> Rally::advance(double seconds)
{
    if (!m_inPlay)
        return std::nullopt;
    const Range length{0, m_court.size[m_court.along]};
    for (int bounces = 0; seconds > 0; ++bounces) {
        const double place = m_ball.position[m_court.along];
        const double speed = m_ball.velocity[m_court.along];
        const double untilOut = speed == 0 ? infinity : ((speed > 0 ? length.max : length.min) - place) / speed;
        const double flight = std::min(seconds, untilOut);

        const auto [first, hit] = firstContact(m_ball.velocity * flight);
        m_ball = advanceUniformly(m_ball, flight * first.part);
        m_recorder.advanceTo(m_ball.time);
        seconds -= flight * first.part;
        if (first.axis) {
            // Pinched between a paddle's end and a wall, the ball would rattle for ever; it slips out straight.
            if (bounces > 8)
                m_ball.velocity[m_court.across()] = 0;
            bounce(*first.axis, hit < 2 ? std::optional(hit) : std::nullopt);
        } else if (flight == untilOut) {
            m_inPlay = false;
            return speed > 0 ? 1 : 0;
        }
    }
    return std::nullopt;
}

/// Only the velocity normal to the surface is reversed, so a paddle's end never sends the ball back.
void Rally::bounce(Axis axis, std::optional<std::size_t> paddleEnd)
{
    Vec2& velocity = m_ball.velocity;
    const double speed = std::abs(velocity[axis]);
    velocity[axis] = -signOf(velocity[axis]) * std::min(speed * m_court.gain, std::max(speed, m_court.speedCap));
    if (paddleEnd && axis == m_court.along) {
        const Axis across = m_court.across();
        const double steered = velocity[across] + m_court.steer * (m_ball.position[across] - paddle(*paddleEnd));
        velocity[across] = std::clamp(steered, -m_court.sidewaysCap, m_court.sidewaysCap);
        ++m_hits;
        m_returns.push_back(paddleBox(*paddleEnd));
        if (m_returns.size() > 6)
            m_returns.pop_front();
    }
    m_recorder.addImpact(paddleEnd ? EventKind::Paddle : EventKind::Wall, axis, m_ball);
}

GamePicture Rally::picture(Side low, Side high) const
{
    const Vec2 middle = m_court.size * 0.5;
    const double length = m_court.size[m_court.along];
    const double width = m_court.size[m_court.across()];
    const auto wall = [&](double side) {
        return Piece{Piece::Kind::Wall, boxAround(m_court.vector(length / 2, side), m_court.vector(length, 0)),
                     m_court.vector(0, side > 0 ? 1 : -1)};
    };
    return {boxAround(middle, m_court.size),
            {wall(0),
             wall(width),
             {Piece::Kind::MiddleLine, boxAround(middle, m_court.vector(0, width))},
             {.kind = Piece::Kind::Paddle, .ends = paddleBox(0), .side = low},
             {.kind = Piece::Kind::Paddle, .ends = paddleBox(1), .side = high},
             {Piece::Kind::Ball, ballBox()}}};
}

Recording Rally::recording(const QString& title) const
{
    // The stage draws a ball as a point, so the walls move in by the ball's radius.
    const double radius = m_court.ballRadius;
    const Range sideways{radius, m_court.size[m_court.across()] - radius};
    Scene scene = m_court.along == Axis::X ? Scene::court({{0, m_court.size.x}, sideways})
                                           : Scene::walledIn({sideways, unbounded});
    for (const Box& paddle : m_returns)
        scene.fixed.push_back({Piece::Kind::Block, paddle});
    return m_recorder.into({title, {Axis::X, Axis::Y}, scene});
}

} // namespace kinetape
