#include "core/games/floors.h"

#include "core/games/sweep.h"

namespace kinetape {

Floor Floor::make(int number, SeededRandom& random)
{
    Floor floor{number};
    const int gap = number == 0 ? groups / 2 : random.below(groups);
    floor.isOpen.at(static_cast<std::size_t>(gap)) = true;
    if (number == 0)
        return floor;
    if (const int second = random.below(groups); std::abs(second - gap) > 1)
        floor.isOpen.at(static_cast<std::size_t>(second)) = true;
    for (int cell = 0; cell < groups * cellsPerGroup; ++cell) {
        if (!floor.isOpen.at(static_cast<std::size_t>(cell / cellsPerGroup)) && random.below(11) == 0)
            floor.coins.push_back(boxAround({(cell + 0.5) * cellWidth, floor.top() + 0.16}, {0.22, 0.22}));
    }
    return floor;
}

std::vector<Box> Floor::slabs() const
{
    std::vector<Box> list;
    for (std::size_t group = 0; group < groups; ++group) {
        const double left = static_cast<double>(group) * width / groups;
        if (isOpen.at(group))
            continue;
        if (group == 0 || isOpen.at(group - 1))
            list.push_back({{left, left}, {top() - thickness, top()}});
        list.back().x.max = left + width / groups;
    }
    return list;
}

std::vector<Box> Floor::bricks() const
{
    std::vector<Box> list;
    for (int cell = 0; cell < groups * cellsPerGroup; ++cell) {
        if (!isOpen.at(static_cast<std::size_t>(cell / cellsPerGroup)))
            list.push_back({{cell * cellWidth, (cell + 1) * cellWidth}, {top() - thickness, top()}});
    }
    return list;
}

} // namespace kinetape
