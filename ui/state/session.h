// The state of one window: what every view is given, in place of one another.
#pragma once

#include "core/disclosure/moment.h"
#include "ui/state/camera.h"
#include "ui/state/playback.h"
#include "ui/state/time_window.h"

namespace kinetape {

/// Where the views of a session are drawn. A file takes no cached pixmaps, so that it can be scaled.
enum class Output : std::uint8_t { Screen, File };

struct Session {
    Session(const Lesson& lesson, const Solution& solution, Clock clock = steadyClock)
        : document(lesson, solution), playback(document, std::move(clock)), camera(document),
          timeWindow(document, playback)
    {
        QObject::connect(&document, &Document::disclosed, &playback, [this](Change change) {
            playback.follow(change);
            timeWindow.follow(change);
            camera.follow(change);
        });
    }

    explicit Session(const SharedRun& run, Clock clock = steadyClock)
        : Session(Lesson::of(run->source), {run, vacuumOf(*run)}, std::move(clock))
    {
    }

    const Disclosure& disclosure() const { return document.disclosure(); }
    bool has(Option option) const { return disclosure().has(option); }
    Moment now() const { return disclosure().at(playback.time()); }

    Output output = Output::Screen;
    Document document;
    Playback playback;
    Camera camera;
    TimeWindow timeWindow;
};

} // namespace kinetape
