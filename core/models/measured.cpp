#include "core/models/measured.h"

#include "core/models/common.h"
#include "core/motion/instant.h"
#include "core/text/numbers.h"

namespace kinetape {
namespace measured {

/// Central differences, and one-sided ones at the two ends.
void differentiate(std::vector<State>& knots, Vec2 State::*from, Vec2 State::*into)
{
    for (std::size_t index = 0; index < knots.size(); ++index) {
        const State& before = knots[std::max<std::size_t>(index, 1) - 1];
        const State& after = knots[std::min(index + 1, knots.size() - 1)];
        knots[index].*into = (after.*from - before.*from) * (1 / (after.time - before.time));
    }
}

/// A one-sided difference is the velocity halfway through its gap. This carries the trend on to the point itself.
void correctEnd(State& end, const State& next, const State& nextButOne)
{
    end.velocity =
        end.velocity + (end.velocity - next.velocity) * ((next.time - end.time) / (nextButOne.time - next.time));
}

Run replay(const Settings& settings)
{
    const auto measurement = std::get<SharedMeasurement>(settings.value("points"));
    auto points = std::make_shared<std::vector<State>>();
    for (const Sample& sample : measurement->samples) {
        if (points->empty() || precedes(points->back().time, sample.time)) // a repeated time has no velocity
            points->push_back({sample.time, sample.position});
    }
    differentiate(*points, &State::position, &State::velocity);
    if (const std::size_t count = points->size(); count > 2) {
        correctEnd(points->front(), points->at(1), points->at(2));
        correctEnd(points->back(), points->at(count - 2), points->at(count - 3));
    }
    differentiate(*points, &State::velocity, &State::acceleration);

    const auto straightOn = [points](std::size_t segment, const State& start, double seconds) {
        const State& end = (*points)[segment + 1];
        const double part = seconds / (end.time - start.time);
        const auto between = [&](Vec2 State::*member) { return start.*member + (end.*member - start.*member) * part; };
        return State{start.time + seconds, between(&State::position), between(&State::velocity),
                     between(&State::acceleration), start.distance + length(end.position - start.position) * part};
    };
    Run run{{Trajectory(*points, straightOn), {Event::of(EventKind::End, Axis::X, points->back())}},
            measurement->axes,
            {},
            {},
            &measuredModel(),
            settings,
            measurement};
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
    if (!limit::duration.contains(samples.back().time))
        throw Refusal(
            {QT_TRANSLATE_NOOP(
                 "Core", "The points span %1 s, and a run must last from 0.001 s to 3600 s. Check the unit of time."),
             {asTyped(samples.back().time)}});
    return {{"points", std::make_shared<const Measurement>(std::move(measurement))}};
}

} // namespace kinetape
