#include "core/games/shaft.h"

#include <box2d/box2d.h>

namespace kinetape {
namespace {

constexpr float brickFriction = 0.3F;

b2Vec2 toBox2d(Vec2 vector)
{
    return {static_cast<float>(vector.x), static_cast<float>(vector.y)};
}

void addBlock(b2Body& body, const Box& box, float friction)
{
    const b2Vec2 half = toBox2d({box.x.size() / 2, box.y.size() / 2});
    b2PolygonShape shape;
    shape.SetAsBox(half.x, half.y, toBox2d({box.x.middle(), box.y.middle()}), 0);
    body.CreateFixture(&shape, 0)->SetFriction(friction);
}

} // namespace

Shaft::Shaft(double gravity, double restitution, Vec2 start)
    : m_world(std::make_unique<b2World>(toBox2d({0, -gravity})))
{
    const b2BodyDef fixed;
    for (b2Body*& floor : m_floors)
        floor = m_world->CreateBody(&fixed);
    m_walls = m_world->CreateBody(&fixed);
    for (const double side : {-1.0, Floor::width})
        addBlock(*m_walls, {{side, side + 1}, {-50, 50}}, 0);

    b2BodyDef moving;
    moving.type = b2_dynamicBody;
    moving.position = toBox2d(start);
    moving.fixedRotation = true; // it slides, so that its acceleration is simply force over mass
    moving.allowSleep = false;
    m_ball = m_world->CreateBody(&moving);
    b2CircleShape circle;
    circle.m_radius = static_cast<float>(ballRadius);
    b2Fixture* fixture = m_ball->CreateFixture(&circle, 1);
    fixture->SetFriction(brickFriction);
    fixture->SetRestitution(static_cast<float>(restitution));
}

Shaft::~Shaft() = default;

void Shaft::build(const Floor& floor)
{
    b2Body& body = *m_floors.at(static_cast<std::size_t>(floor.number) % floorCount);
    while (body.GetFixtureList())
        body.DestroyFixture(body.GetFixtureList());
    body.SetTransform(toBox2d({0, floor.top() - m_originY}), 0);
    for (const Box& slab : floor.slabs())
        addBlock(body, {slab.x, {-Floor::thickness, 0}}, brickFriction);
}

void Shaft::step(int push)
{
    m_ball->ApplyForceToCenter({static_cast<float>(-push) * m_ball->GetMass() * m_world->GetGravity().y, 0}, true);
    m_world->Step(static_cast<float>(gameStep), 8, 3);
    if (constexpr double shift = -4; m_ball->GetPosition().y < shift) {
        m_world->ShiftOrigin(toBox2d({0, shift}));
        m_walls->SetTransform({0, 0}, 0);
        m_originY += shift;
    }
}

Vec2 Shaft::position() const
{
    return {m_ball->GetPosition().x, m_ball->GetPosition().y + m_originY};
}

Vec2 Shaft::velocity() const
{
    return {m_ball->GetLinearVelocity().x, m_ball->GetLinearVelocity().y};
}

int Shaft::bodyCount() const
{
    return m_world->GetBodyCount();
}

} // namespace kinetape
