// Every colour in the window, for light and for dark.
#pragma once

#include "core/disclosure/shown_run.h"
#include "core/motion/geometry.h"

#include <QPalette>

namespace kinetape {

struct Theme {
    QColor background; // behind the cards
    QColor card;
    QColor border;
    QColor grid;
    QColor rule; // zero lines and outlines of scenery
    QColor ink;
    QColor muted;
    QColor accent;
    QColor accentSoft;
    QColor onAccent;
    QColor path;
    QColor x;
    QColor y;
    QColor yText; // as `y`, with the contrast that small text needs
    QColor velocity;
    QColor velocityText;
    QColor acceleration;
    QColor paper;
    QColor paperEdge;
    QColor warning;

    static const Theme& light();
    static const Theme& dark();
    /// The theme that a palette was made from, so that nothing needs a global one.
    static const Theme& of(const QPalette& palette);

    QPalette palette() const;
    /// The colour of a kept run, by its number, counted from 1.
    QColor ofKept(int number) const;
    QColor ofRun(const RunName& run) const
    {
        return run.role == Role::Main ? accent : run.role == Role::Kept ? ofKept(run.number) : muted;
    }
    /// The colour of one of the main run's bodies. After the first, they take the kept runs' colours in reverse.
    QColor ofBody(std::size_t body) const { return body == 0 ? accent : ofKept(9 - static_cast<int>((body - 1) % 9)); }
    QColor lineOf(Axis axis) const { return axis == Axis::X ? x : y; }
    QColor textOf(Axis axis) const { return textBeside(lineOf(axis)); }
    /// For small text that names a line or an arrow.
    QColor textBeside(const QColor& line) const { return line == y ? yText : line == velocity ? velocityText : line; }
};

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

void applyTheme(ThemeChoice choice);

} // namespace kinetape
