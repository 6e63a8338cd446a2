// A motion that happened in a game.
#pragma once

#include "core/motion/event.h"
#include "core/runs/body.h"
#include "core/runs/scene.h"

namespace kinetape {

struct Recording {
    QString title;
    std::vector<Axis> axes{Axis::X};
    Scene scene;
    Vec2 gravity;
    Look look;
    std::vector<State> knots{{}};
    std::vector<Event> events{{}};
};

} // namespace kinetape
