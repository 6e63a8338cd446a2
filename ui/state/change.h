// How far a change goes, which decides what the playhead and the view keep.
#pragma once

#include <cstdint>

namespace kinetape {

enum class Change : std::uint8_t {
    Display,    // the same runs, shown another way
    Values,     // other runs, under the same view where that still suits them
    Preset,     // the zoom, the markers and the ruler start afresh
    FreshStart, // and the playhead goes back to the start
};

inline bool resetsView(Change change)
{
    return change == Change::Preset || change == Change::FreshStart;
}

/// What two changes amount to.
inline Change combined(Change one, Change other)
{
    for (const Change change : {Change::FreshStart, Change::Preset, Change::Values}) {
        if (one == change || other == change)
            return change;
    }
    return Change::Display;
}

} // namespace kinetape
