// A ball on a court, which every impact speeds up or slows down.
#include "core/models/common.h"

namespace kinetape {
namespace pong {

MotionSetup setup(const Settings& settings)
{
    const Vec2 serve = fromPolar(settings.number("speed"), settings.number("angle"));
    const auto axis = [&settings](double size, double velocity, EventKind impact) {
        return AxisSetup{.position = size / 2,
                         .velocity = velocity,
                         .walls = {0, size},
                         .atWall = impact,
                         .rebound = settings.number("gain"),
                         .speedCap = settings.number("max_speed")};
    };
    return {axis(settings.number("width"), serve.x, EventKind::Paddle),
            axis(settings.number("height"), serve.y, EventKind::Wall), settings.number("duration")};
}

/// A paddle that glides from each place where it meets the ball to the next.
class Player {
public:
    Player(const Motion& motion, const Box& court, int facing)
        : m_x(facing > 0 ? court.x.min : court.x.max), m_facing(facing), m_reach(court.y.size() / 10)
    {
        const Range room{court.y.min + m_reach, court.y.max - m_reach};
        m_meetings.push_back({0, court.y.middle()});
        for (const Event& event : motion.events) {
            // The closing event counts, because a hit at the last instant is listed as nothing else.
            if ((event.kind == EventKind::Paddle || endsRun(event.kind)) && signOf(event.before.x) == -facing)
                m_meetings.push_back({event.time, room.clamp(event.position.y)});
        }
    }

    Paddle at(double time) const
    {
        const auto next = std::ranges::upper_bound(m_meetings, time, {}, &Meeting::time);
        const Meeting& last = *std::prev(next);
        double y = last.y;
        if (next != m_meetings.end()) {
            const double part = (time - last.time) / (next->time - last.time);
            y = std::lerp(last.y, next->y, part * part * (3 - 2 * part));
        }
        return {m_x, {y - m_reach, y + m_reach}, m_facing};
    }

private:
    struct Meeting {
        double time;
        double y;
    };

    double m_x;
    int m_facing;
    double m_reach;
    std::vector<Meeting> m_meetings;
};

Scenery scenery(const Settings& settings, const Motion& motion)
{
    const Box court{{0, settings.number("width")}, {0, settings.number("height")}};
    return {.walls = court,
            .isCourt = true,
            .paddles = [left = Player(motion, court, 1), right = Player(motion, court, -1)](double time) {
                return std::vector{left.at(time), right.at(time)};
            }};
}

std::vector<Result> results(const Run& run)
{
    return {common::impacts(run), common::distance(run), common::finalSpeed(run)};
}

} // namespace pong

Model pongModel()
{
    return {
        .id = "pong",
        .name = QT_TRANSLATE_NOOP("Core", "Pong bounce"),
        .summary = QT_TRANSLATE_NOOP("Core", "Every hit multiplies the velocity."),
        .axes = {Axis::X, Axis::Y},
        .parameters =
            {
                common::speed("speed", QT_TRANSLATE_NOOP("Core", "Serve speed"),
                              QT_TRANSLATE_NOOP("Core", "How fast the ball sets off."), 3, 15),
                common::angle(30, {-180, 180}),
                {"gain",
                 QT_TRANSLATE_NOOP("Core", "Gain per hit"),
                 QT_TRANSLATE_NOOP("Core",
                                   "Each hit multiplies the speed by this: above 1 it grows, and below 1 it shrinks."),
                 "",
                 1.05,
                 {{0.5, 2}, 0.01},
                 {0.5, 2}},
                common::speed("max_speed", QT_TRANSLATE_NOOP("Core", "Speed cap"),
                              QT_TRANSLATE_NOOP("Core", "No hit makes the ball faster than this along x or y."), 15,
                              40),
                common::size("width", QT_TRANSLATE_NOOP("Core", "Court width"),
                             QT_TRANSLATE_NOOP("Core", "The distance between the two paddles."), 9.6),
                common::size("height", QT_TRANSLATE_NOOP("Core", "Court height"),
                             QT_TRANSLATE_NOOP("Core", "The distance between the top and bottom walls."), 5.4),
                common::duration(20),
            },
        .constraints = {{"speed", "max_speed"}},
        .presets =
            {
                {QT_TRANSLATE_NOOP("Core", "Classic"), {}},
                {QT_TRANSLATE_NOOP("Core", "Steady"), {{"gain", 1.0}}},
                {QT_TRANSLATE_NOOP("Core", "Up to the cap"), {{"gain", 1.4}}},
            },
        .varied = {"speed", "angle"},
        .setup = pong::setup,
        .scenery = pong::scenery,
        .results = pong::results,
        .equations = common::openingEquations,
        .aim = common::aimByAngle,
    };
}

} // namespace kinetape
