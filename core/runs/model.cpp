#include "core/runs/model.h"

namespace kinetape {

const Parameter& Model::parameter(Id parameterId) const
{
    const auto found = std::ranges::find(parameters, parameterId, &Parameter::id);
    return parameters.at(static_cast<std::size_t>(found - parameters.begin()));
}

std::vector<EventKind> Model::eventKinds() const
{
    std::vector<EventKind> kinds = usualEventKinds();
    kinds.insert(kinds.end(), ownEvents.begin(), ownEvents.end());
    return kinds;
}

} // namespace kinetape
