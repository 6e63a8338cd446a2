#include "core/runs/solve.h"

#include "core/runs/measured_motion.h"
#include "core/text/numbers.h"

namespace kinetape {
namespace {

Run runFrom(const Simulation& simulation, const Checkpoint& checkpoint)
{
    try {
        return simulation.model->solve(simulation.settings, checkpoint);
    } catch (const TooManyEvents& limit) {
        throw Refusal({QT_TRANSLATE_NOOP("Core", "This run passes the limit of 1,000,000 events after %1 s. "
                                                 "Shorten the duration, or make the impacts less frequent."),
                       {formatNumber(limit.time, Digits::significant(4, limit.time))}});
    }
}

Run runFrom(const SharedRecording& recording, const Checkpoint& /*checkpoint*/)
{
    Run run = Run::ofOneBody({Trajectory(recording->knots), recording->events}, recording->scene);
    run.bodies.front().look = recording->look;
    run.bodies.front().setUniformGravity(recording->gravity, recording->scene.room());
    run.equations.clear();
    const std::size_t segments = recording->knots.size() - 1;
    for (const State& knot : std::span(recording->knots).first(segments > 2 ? segments : 1))
        run.equations.push_back({knot.time, {QT_TRANSLATE_NOOP("Core", "At the playhead")}});
    return run;
}

Run runFrom(const SharedMeasurement& measurement, const Checkpoint& checkpoint)
{
    std::vector<double> times = distinctTimesOf(measurement->samples);
    Trajectory trajectory = trajectoryThrough(*measurement, times, checkpoint);
    const Event end = Event::of(EventKind::End, Axis::X, trajectory.knots().back());
    const Scene scene = trajectory.bounds().position.y.min < 0 ? Scene() : Scene::walledIn(aboveTheGround);
    Run run = Run::ofOneBody({std::move(trajectory), {end}}, scene);
    run.equations.clear();
    run.pointTimes = std::move(times);
    return run;
}

std::vector<Result> resultsOf(const Source& source)
{
    if (source.recording())
        return {result::impacts(), result::distance(), result::finalSpeed()};
    return source.model() ? source.model()->results : std::vector{result::distance()};
}

} // namespace

SharedRun solve(const Source& source, const Checkpoint& checkpoint)
{
    Run run = std::visit([&](const auto& kind) { return runFrom(kind, checkpoint); }, source.variant());
    run.source = source;
    for (Body& body : run.bodies) {
        if (body.axes.empty())
            body.axes = source.axes();
    }
    run.workOut(resultsOf(source));
    return std::make_shared<const Run>(std::move(run));
}

SharedRun solveUnlessAmong(const Source& source, std::span<const SharedRun> solved)
{
    const auto found = std::ranges::find_if(solved, [&](const SharedRun& run) { return run && run->source == source; });
    return found == solved.end() ? solve(source) : *found;
}

} // namespace kinetape
