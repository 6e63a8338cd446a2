#include "core/games/course.h"

#include "core/games/sweep.h"

namespace kinetape {

Box Obstacle::boxAt(double time) const
{
    return boxAround({speed * (arrival - time), altitude + size.y / 2}, size);
}

Course::Course(const Trajectory& jump, std::uint32_t seed)
    : m_flightTime(jump.duration()), m_height(jump.bounds().position.y.max), m_random(seed)
{
}

Obstacle Course::next()
{
    constexpr std::array<Obstacle, 4> kinds{{{"rock", {0.6, 0.4}, 2, 20},
                                             {"beetle", {0.7, 0.35}, 3.4, 30},
                                             {"barrel", {0.75, 0.75}, 2.6, 50},
                                             {"bird", {0.7, 0.4}, 3, 35, runnerSize.y + 0.15}}};
    // The course begins with widely spaced rocks, and gets harder over the first forty or so obstacles.
    const double ease = 1 / (1 + m_count / 12.0);
    Obstacle obstacle = kinds.at(static_cast<std::size_t>(m_random.below(std::min(4, 1 + m_count++ / 2))));
    obstacle.speed *= 1.6 - 0.6 * ease;

    double busy = (obstacle.size.x + runnerSize.x) / obstacle.speed;
    if (obstacle.altitude == 0) {
        obstacle.size = obstacle.size * std::min(1.0, 0.6 * m_height / obstacle.size.y);
        // A jump stays above a height h for T·√(1 − h/H), and the obstacle must pass in well under that.
        const double above = m_flightTime * std::sqrt(1 - obstacle.size.y / m_height);
        obstacle.speed = std::max(obstacle.speed, (obstacle.size.x + runnerSize.x) / (0.55 * above));
        busy = m_flightTime;
    }
    obstacle.arrival = m_clearAt + busy / 2;
    m_clearAt += busy + 0.05 + ease * m_random.within({0.3, 2});
    return obstacle;
}

} // namespace kinetape
