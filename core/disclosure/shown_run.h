// A run as the pictures get it, with the part that it plays.
#pragma once

#include "core/analysis/ticker.h"

namespace kinetape {

enum class Role : std::uint8_t { Main, Kept, Twin, Vacuum };

using SharedTicker = std::shared_ptr<const Ticker>;

/// How a run is told from the others.
struct RunName {
    Role role = Role::Main;
    int number = 0; // of a kept run
    QString label;

    /// A cue other than colour, short enough for the body and the end of a curve.
    QString badge() const
    {
        return role == Role::Kept ? QString::number(number) : role == Role::Twin ? "■" : QString();
    }
    /// The twin and the vacuum path only accompany the main run: the clock does not wait for them.
    bool isCompanion() const { return role == Role::Twin || role == Role::Vacuum; }
};

struct ShownRun : RunName {
    SharedRun run;
    std::vector<SharedTicker> tickers; // one for each body
};

/// Whether any body moves along an axis of the scene.
inline bool anyUses(const std::vector<ShownRun>& runs, Axis axis)
{
    return std::ranges::any_of(runs, [axis](const ShownRun& shown) {
        return std::ranges::any_of(shown.run->bodies, [axis](const Body& body) { return body.usesInScene(axis); });
    });
}

} // namespace kinetape
