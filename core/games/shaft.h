// FallDown's physics on Box2D: a ball between two walls, above a fixed number of floors.
#pragma once

#include "core/games/floors.h"

class b2Body;
class b2World;

namespace kinetape {

class Shaft {
public:
    static constexpr double ballRadius = 0.14;
    static constexpr std::size_t floorCount = 16;

    Shaft(double gravity, double restitution, Vec2 start);
    ~Shaft();
    Q_DISABLE_COPY_MOVE(Shaft)

    /// Builds a floor, reusing the body of the one that is `floorCount` floors above it.
    void build(const Floor& floor);
    /// Advances one step, with a sideways force of −1, 0 or 1 times the ball's weight.
    void step(int push);

    Vec2 position() const;
    Vec2 velocity() const;
    int bodyCount() const;

private:
    std::unique_ptr<b2World> m_world;
    b2Body* m_ball = nullptr;
    b2Body* m_walls = nullptr;
    std::array<b2Body*, floorCount> m_floors{};
    /// Box2D works in floats, so its origin follows the ball down and stays near it.
    double m_originY = 0;
};

} // namespace kinetape
