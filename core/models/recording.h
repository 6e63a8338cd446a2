// A motion that happened rather than one that was solved. As a model's only value, it gets all that runs get.
#pragma once

#include "core/models/model.h"

namespace kinetape {

struct Recording {
    QString title;
    std::vector<Axis> axes{Axis::X};
    Scenery scenery;
    Vec2 gravity;
    std::vector<State> knots{{}};
    std::vector<Event> events{{}};
};

/// It has no tab, and no parameter that can be changed.
const Model& recordedModel();
Settings settingsFor(Recording recording);

} // namespace kinetape
