// A ball on a court, which every impact speeds up or slows down.
#include "core/models/shared/common.h"
#include "core/motion/between_walls.h"

namespace kinetape::pong {

namespace key {
constexpr NumberKey gain{"gain"};
constexpr NumberKey maxSpeed{"max_speed"};
constexpr NumberKey width{"width"};
constexpr NumberKey height{"height"};
} // namespace key

MotionSetup rules(const Settings& settings)
{
    const Vec2 serve = fromPolar(settings[common::key::speed], settings[common::key::angle]);
    const auto axis = [&settings](double size, double velocity, EventKind impact) {
        return AxisSetup{.position = size / 2,
                         .velocity = velocity,
                         .walls = {0, size},
                         .atWall = impact,
                         .rebound = settings[key::gain],
                         .speedCap = settings[key::maxSpeed]};
    };
    return {axis(settings[key::width], serve.x, EventKind::Paddle),
            axis(settings[key::height], serve.y, EventKind::Wall), settings[common::key::duration]};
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
            if ((event.kind == EventKind::Paddle || event.kind->endsRun) && signOf(event.before.x) == -facing)
                m_meetings.push_back({event.time, room.clamp(event.position.y)});
        }
    }

    Piece at(double time) const
    {
        const auto next = std::ranges::upper_bound(m_meetings, time, {}, &Meeting::time);
        const Meeting& last = *std::prev(next);
        double y = last.y;
        if (next != m_meetings.end()) {
            const double part = (time - last.time) / (next->time - last.time);
            y = std::lerp(last.y, next->y, part * part * (3 - 2 * part));
        }
        return {Piece::Kind::Paddle, Box{{m_x, m_x}, {y - m_reach, y + m_reach}}, {-1.0 * m_facing, 0}};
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

Run solve(const Settings& settings, const Checkpoint& checkpoint)
{
    const Box court{{0, settings[key::width]}, {0, settings[key::height]}};
    Motion motion = solveBetweenWalls(rules(settings), checkpoint);
    Scene scene = Scene::court(court);
    scene.moving = [left = Player(motion, court, 1), right = Player(motion, court, -1)](double time) {
        return std::vector{left.at(time), right.at(time)};
    };
    return Run::ofOneBody(std::move(motion), std::move(scene));
}

Model model()
{
    return {
        .id = "pong",
        .name = QT_TRANSLATE_NOOP("Core", "Pong bounce"),
        .summary = QT_TRANSLATE_NOOP("Core", "Every hit multiplies the velocity."),
        .axes = {Axis::X, Axis::Y},
        .parameters =
            {
                common::speed(common::key::speed, QT_TRANSLATE_NOOP("Core", "Serve speed"),
                              QT_TRANSLATE_NOOP("Core", "How fast the ball sets off."), 3, 15),
                common::angle(30, {-180, 180}),
                {key::gain,
                 QT_TRANSLATE_NOOP("Core", "Gain per hit"),
                 QT_TRANSLATE_NOOP("Core",
                                   "Each hit multiplies the speed by this: above 1 it grows, and below 1 it shrinks."),
                 "",
                 1.05,
                 {{0.5, 2}, 0.01},
                 {0.5, 2}},
                common::speed(key::maxSpeed, QT_TRANSLATE_NOOP("Core", "Speed cap"),
                              QT_TRANSLATE_NOOP("Core", "No hit makes the ball faster than this along x or y."), 15,
                              40),
                common::size(key::width, QT_TRANSLATE_NOOP("Core", "Court width"),
                             QT_TRANSLATE_NOOP("Core", "The distance between the two paddles."), 9.6),
                common::size(key::height, QT_TRANSLATE_NOOP("Core", "Court height"),
                             QT_TRANSLATE_NOOP("Core", "The distance between the top and bottom walls."), 5.4),
                common::duration(20),
            },
        .constraints = {{common::key::speed, key::maxSpeed}},
        .presets =
            {
                {QT_TRANSLATE_NOOP("Core", "Classic"), {}},
                {QT_TRANSLATE_NOOP("Core", "Steady"), {{key::gain, 1.0}}},
                {QT_TRANSLATE_NOOP("Core", "Up to the cap"), {{key::gain, 1.4}}},
            },
        .varied = {common::key::speed, common::key::angle},
        .results = {result::impacts(), result::distance(), result::finalSpeed()},
        .solve = solve,
        .twinRules = rules,
        .aim = common::aimByAngle,
    };
}

} // namespace kinetape::pong
