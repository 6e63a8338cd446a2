// The state of one window: what every view is given, in place of one another.
#pragma once

#include "ui/state/camera.h"
#include "ui/state/time_window.h"

namespace kinetape {

/// Where the views of a session are drawn. A file takes no cached pixmaps, so that it can be scaled.
enum class Output : std::uint8_t { Screen, File };

/// These parts connect to the document first, so all have caught up by the time a view hears of a change.
struct Session {
    Session(const Lesson& lesson, const Solution& solution, Clock clock = steadyClock)
        : document(lesson, solution), playback(document, std::move(clock)), camera(document),
          timeWindow(document, playback)
    {
    }

    explicit Session(const SharedRun& run, Clock clock = steadyClock)
        : Session(Lesson::of(*run->model, run->settings), {run, vacuumOf(*run)}, std::move(clock))
    {
    }

    bool has(Option option) const { return document.lesson().has(option); }
    State now() const { return document.run().trajectory.at(playback.time()); }

    Output output = Output::Screen;
    Document document;
    Playback playback;
    Camera camera;
    TimeWindow timeWindow;
};

} // namespace kinetape
