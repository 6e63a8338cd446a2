#include "core/lessons/experiment.h"

#include <utility>

namespace kinetape {

int freeNumberAmong(const std::vector<KeptRun>& kept)
{
    int number = 1;
    while (std::ranges::count(kept, number, &KeptRun::number) > 0)
        ++number;
    return number;
}

const Source* Experiment::find(Id id) const
{
    return id == source.id() ? &source : setAside.contains(id) ? &setAside.at(id) : nullptr;
}

void Experiment::store(const Source& changed)
{
    if (changed.id() == source.id())
        source = changed;
    else if (changed.model() && changed == Source::of(*changed.model()))
        setAside.erase(changed.id());
    else
        setAside[changed.id()] = changed;
}

void Experiment::choose(Source chosen)
{
    const Source old = std::exchange(source, std::move(chosen));
    setAside.erase(source.id());
    if (old.id() != source.id())
        store(old);
}

} // namespace kinetape
