// The state of one window: what every view is given, in place of one another.
#pragma once

#include "ui/state/camera.h"
#include "ui/state/playback.h"

namespace kinetape {

/// The playhead and the camera connect first, so both have caught up by the time a view hears of a change.
struct Session {
    explicit Session(const SharedRun& first, Playback::Clock clock = Playback::steadyClock)
        : document(first), playback(document, std::move(clock)), camera(document)
    {
    }

    bool has(Option option) const { return document.lesson().has(option); }
    State now() const { return document.run().trajectory.at(playback.time()); }

    Document document;
    Playback playback;
    Camera camera;
};

} // namespace kinetape
