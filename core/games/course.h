// The runner's obstacles, laid out so that the given jump can always clear them.
#pragma once

#include "core/games/game.h"

namespace kinetape {

inline constexpr Vec2 runnerSize{0.4, 0.9};

struct Obstacle {
    const char* sprite;
    Vec2 size;
    double speed = 0; // towards the runner, who is at x = 0
    int damage = 0;
    double altitude = 0; // one that flies is passed by not jumping
    double arrival = 0;  // when its middle is at x = 0
    bool hasHit = false;
    bool isCounted = false;

    Box boxAt(double time) const;
};

class Course {
public:
    /// `jump` is one whole jump from the ground.
    Course(const Trajectory& jump, std::uint32_t seed);

    Obstacle next();

private:
    double m_flightTime;
    double m_height;
    SeededRandom m_random;
    double m_clearAt = 2.5; // when the runner is next sure to be on the ground with nothing to do
    int m_count = 0;
};

} // namespace kinetape
