#include "core/models/recording.h"

#include "core/models/common.h"

namespace kinetape {
namespace recorded {

Run replay(const Settings& settings, const Checkpoint& /*checkpoint*/)
{
    const Recording& recording = *std::get<SharedRecording>(settings.value("recording"));
    return {{Trajectory(recording.knots), recording.events},
            {&recordedModel(), settings},
            recording.axes,
            recording.scenery,
            {1, recording.gravity}};
}

std::vector<Result> results(const Run& run)
{
    return {common::impacts(run), common::distance(run), common::finalSpeed(run)};
}

std::vector<EquationsFrom> equations(const Run& run)
{
    std::vector<EquationsFrom> list;
    for (const State& knot : run.trajectory.knots())
        list.push_back({knot.time, {QT_TRANSLATE_NOOP("Core", "At the playhead")}});
    list.resize(list.size() > 3 ? list.size() - 1 : 1);
    return list;
}

} // namespace recorded

const Model& recordedModel()
{
    static const Model model{
        .id = "recording",
        .name = QT_TRANSLATE_NOOP("Core", "Your game"),
        .summary = QT_TRANSLATE_NOOP(
            "Core", "What you just played, ready for every instrument. Choose a model above to leave it."),
        .axes = {Axis::X, Axis::Y},
        .parameters = {{.id = "recording",
                        .label = QT_TRANSLATE_NOOP("Core", "Game"),
                        .initial = std::make_shared<const Recording>()}},
        .setup = [](const Settings&) { return MotionSetup{}; },
        .replay = recorded::replay,
        .results = recorded::results,
        .equations = recorded::equations,
    };
    return model;
}

Settings settingsFor(Recording recording)
{
    return {{"recording", std::make_shared<const Recording>(std::move(recording))}};
}

} // namespace kinetape
