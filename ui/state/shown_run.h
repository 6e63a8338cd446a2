// A run as the views get it, with the part that it plays.
#pragma once

#include "core/analysis/ticker.h"
#include "ui/look/theme.h"

#include <QString>

namespace kinetape {

enum class Role : std::uint8_t { Main, Kept, Twin, Vacuum };

struct ShownRun {
    SharedRun run;
    std::shared_ptr<const Ticker> ticker;
    Role role = Role::Main;
    int number = 0; // of a kept run
    QString label;

    /// A cue other than colour, short enough for the body and the end of a curve.
    QString badge() const
    {
        return role == Role::Kept ? QString::number(number) : role == Role::Twin ? "■" : QString();
    }

    QColor colourIn(const Theme& theme) const
    {
        return role == Role::Main ? theme.accent : role == Role::Kept ? theme.ofKept(number) : theme.muted;
    }
};

inline bool anyUses(const std::vector<ShownRun>& runs, Axis axis)
{
    return std::ranges::any_of(runs, [axis](const ShownRun& shown) { return shown.run->uses(axis); });
}

} // namespace kinetape
