#include "core/models/measured.h"

#include "core/models/common.h"
#include "core/models/measured_motion.h"
#include "core/text/numbers.h"

#include <utility>

namespace kinetape {
namespace measured {

Run replay(const Settings& settings, const Checkpoint& checkpoint)
{
    const auto measurement = std::get<SharedMeasurement>(settings.value("points"));
    std::vector<double> times = distinctTimesOf(measurement->samples);
    Trajectory trajectory = trajectoryThrough(*measurement, times, checkpoint);
    const Event end = Event::of(EventKind::End, Axis::X, trajectory.knots().back());
    Run run{{std::move(trajectory), {end}},
            {&measuredModel(), settings},
            measurement->axes,
            {},
            {},
            measurement,
            std::move(times)};
    if (run.trajectory.bounds().position.y.min < 0)
        run.scenery.walls.y = unbounded;
    return run;
}

std::vector<Result> results(const Run& run)
{
    return {common::distance(run)};
}

} // namespace measured

std::optional<double> Measurement::evenRate() const
{
    const double interval = samples.back().time / static_cast<double>(samples.size() - 1);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        if (std::abs(samples[index].time / interval - static_cast<double>(index)) > 0.1)
            return std::nullopt;
    }
    return 1 / interval;
}

void Measurement::integrate()
{
    Integrator integrator;
    for (Sample& sample : samples) {
        velocities.push_back(sample.position);
        sample = integrator.positionAfter(sample);
    }
}

const Model& measuredModel()
{
    static const Model model{
        .id = "measurement",
        .name = QT_TRANSLATE_NOOP("Core", "Your measurements"),
        .summary = QT_TRANSLATE_NOOP("Core", "Drag across the position chart to choose what is fitted."),
        .axes = {Axis::X, Axis::Y},
        .parameters = {{.id = "points",
                        .label = QT_TRANSLATE_NOOP("Core", "Measured"),
                        .initial = std::make_shared<const Measurement>(Measurement{.samples = {{0}, {1}, {2}}})}},
        .setup = [](const Settings&) { return MotionSetup{}; },
        .replay = measured::replay,
        .results = measured::results,
        .equations = [](const Run&) { return std::vector<EquationsFrom>(); },
    };
    return model;
}

Settings settingsFor(Measurement measurement)
{
    Samples& samples = measurement.samples;
    if (samples.size() < 3 || !std::ranges::is_sorted(samples, {}, &Sample::time))
        throw Refusal({QT_TRANSLATE_NOOP("Core", "A run needs at least 3 points, in time order, and this has %1."),
                       {QString::number(samples.size())}});
    const double start = samples.front().time;
    for (Sample& sample : samples) {
        sample.time -= start;
        if (length(sample.position) > 1e9)
            throw Refusal(
                {QT_TRANSLATE_NOOP("Core", "A position is over a million kilometres. Check the column and its unit.")});
    }
    if (std::ranges::any_of(measurement.velocities, [](Vec2 velocity) { return length(velocity) > 3e8; }))
        throw Refusal({QT_TRANSLATE_NOOP("Core", "A velocity is faster than light. Check the column and its unit.")});
    if (!limit::duration.contains(samples.back().time))
        throw Refusal(
            {QT_TRANSLATE_NOOP(
                 "Core", "The points span %1 s, and a run must last from 0.001 s to 3600 s. Check the unit of time."),
             {asTyped(samples.back().time)}});
    return {{"points", std::make_shared<const Measurement>(std::move(measurement))}};
}

} // namespace kinetape
