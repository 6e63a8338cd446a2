#include "core/disclosure/solution.h"

#include "core/runs/solve.h"

namespace kinetape {

Solution Solution::of(const Lesson& lesson, const Solution& last, const Checkpoint& checkpoint)
{
    const SharedRun solved =
        last.run && last.run->source == lesson.source() ? last.run : solve(lesson.source(), checkpoint);
    const bool wantsTwin = lesson.view.options.contains(Option::Twin);
    return {solved, vacuumOf(*solved),
            wantsTwin ? twinOf(*solved, lesson.view.apparatus.twinFrameRate, checkpoint) : Twin()};
}

bool Solution::isSameFor(const Lesson& one, const Lesson& other)
{
    return one.source() == other.source()
        && one.view.options.contains(Option::Twin) == other.view.options.contains(Option::Twin)
        && one.view.apparatus.twinFrameRate == other.view.apparatus.twinFrameRate;
}

bool Solution::suits(const Lesson& lesson) const
{
    const bool lacksTwin =
        lesson.view.options.contains(Option::Twin) && twin.frameRate != lesson.view.apparatus.twinFrameRate;
    return run && run->source == lesson.source() && !lacksTwin;
}

} // namespace kinetape
