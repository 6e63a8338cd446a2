// The floors of FallDown: seven groups of three cells, with a way through.
#pragma once

#include "core/games/game.h"

namespace kinetape {

struct Floor {
    static constexpr double cellWidth = 0.3;
    static constexpr int cellsPerGroup = 3;
    static constexpr int groups = 7;
    static constexpr double width = cellWidth * cellsPerGroup * groups;
    static constexpr double spacing = 0.9;
    static constexpr double thickness = 0.16;

    /// Floor 0 is the first, and its top is at y = 0.
    static Floor make(int number, SeededRandom& random);

    double top() const { return -spacing * number; }
    /// The unbroken stretches of brick.
    std::vector<Box> slabs() const;
    std::vector<Box> bricks() const;

    int number = 0;
    std::array<bool, groups> isOpen{};
    std::vector<Box> coins;
};

} // namespace kinetape
