#include "core/runs/scene.h"

namespace kinetape {

Scene Scene::walledIn(const Box& room)
{
    Scene scene;
    const auto addWall = [&](Axis axis, double place, Vec2 outwards) {
        Box face = room;
        face[axis] = {place, place};
        if (std::isfinite(place))
            scene.fixed.push_back({Piece::Kind::Wall, face, outwards});
    };
    addWall(Axis::Y, room.y.max, {0, 1});
    addWall(Axis::Y, room.y.min, {0, -1});
    addWall(Axis::X, room.x.min, {-1, 0});
    addWall(Axis::X, room.x.max, {1, 0});
    return scene;
}

Scene Scene::court(const Box& room)
{
    Scene scene = walledIn(room);
    for (Piece& piece : scene.fixed)
        piece.kind = piece.outwards.x != 0 ? Piece::Kind::EndLine : piece.kind;
    const double middle = std::isfinite(room.x.size()) ? room.x.middle() : 0;
    scene.fixed.push_back({Piece::Kind::MiddleLine, Box{{middle, middle}, room.y}});
    return scene;
}

Box Scene::room() const
{
    Box room{unbounded, unbounded};
    for (const Piece& piece : fixed) {
        for (const Axis axis : bothAxes) {
            if (std::abs(piece.outwards[axis]) == 1)
                (piece.outwards[axis] < 0 ? room[axis].min : room[axis].max) = piece.ends.from[axis];
        }
    }
    return room;
}

std::vector<Box> Scene::boxesOf(Piece::Kind kind) const
{
    std::vector<Box> boxes;
    for (const Piece& piece : fixed) {
        if (piece.kind == kind)
            boxes.push_back(piece.ends.box());
    }
    return boxes;
}

} // namespace kinetape
