#include "core/models/model.h"

#include "core/text/numbers.h"

namespace kinetape {

const Parameter& Model::parameter(Id parameterId) const
{
    const auto found = std::ranges::find(parameters, parameterId, &Parameter::id);
    return parameters.at(static_cast<std::size_t>(found - parameters.begin()));
}

SharedRun solve(const Model& model, const Settings& settings, const Checkpoint& checkpoint)
{
    if (model.replay)
        return std::make_shared<const Run>(model.replay(settings, checkpoint));
    try {
        Motion motion = solveMotion(model.setup(settings), checkpoint);
        Scenery scenery = model.scenery(settings, motion);
        return std::make_shared<const Run>(
            Run{std::move(motion), {&model, settings}, model.axes, std::move(scenery), model.weight(settings)});
    } catch (const TooManyEvents& limit) {
        throw Refusal({QT_TRANSLATE_NOOP("Core", "This run passes the limit of 1,000,000 events after %1 s. "
                                                 "Shorten the duration, or make the impacts less frequent."),
                       {forPeople(limit.time, Digits::significant(4, limit.time))}});
    }
}

SharedRun solve(const RunSetup& setup, std::span<const SharedRun> solved)
{
    const auto found = std::ranges::find_if(solved, [&](const SharedRun& run) { return run && run->setup() == setup; });
    return found == solved.end() ? solve(*setup.model, setup.settings) : *found;
}

} // namespace kinetape
