#include "core/runs/body.h"

namespace kinetape {

Box Frame::placed(const Box& box) const
{
    Box around;
    for (const double x : {box.x.min, box.x.max}) {
        for (const double y : {box.y.min, box.y.max})
            around.include(placed(Vec2{x, y}));
    }
    return around;
}

Look Look::person()
{
    return {
        .sprite = [](const State& state) { return state.time > 0 && state.position.y > 0 ? "jumping" : "standing"; }};
}

Force Force::weight(double mass, Vec2 gravity)
{
    return {"weight", QT_TRANSLATE_NOOP("Core", "weight"), [=](const State&) { return gravity * mass; }};
}

bool Body::usesInScene(Axis axis) const
{
    return std::ranges::any_of(axes, [&](Axis own) {
        return frame.turned(own == Axis::X ? Vec2{1, 0} : Vec2{0, 1})[axis] != 0;
    });
}

void Body::setUniformGravity(Vec2 gravity, const Box& room)
{
    if (gravity == Vec2{})
        return;
    Vec2 lowest;
    for (const Axis axis : bothAxes)
        lowest[axis] = gravity[axis] < 0 ? room[axis].min : gravity[axis] > 0 ? room[axis].max : 0;
    // U = m·g·h
    potentialEnergy = [=, kilograms = mass](Vec2 position) { return kilograms * dot(gravity, lowest - position); };
}

} // namespace kinetape
