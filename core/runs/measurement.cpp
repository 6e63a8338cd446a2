#include "core/runs/measurement.h"

#include "core/runs/parameter.h"
#include "core/text/numbers.h"

namespace kinetape {

void Measurement::integrate()
{
    Integrator integrator;
    for (Sample& sample : samples) {
        velocities.push_back(sample.position);
        sample = integrator.positionAfter(sample);
    }
}

void Measurement::startAtZero()
{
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
    if (std::ranges::any_of(velocities, [](Vec2 velocity) { return length(velocity) > 3e8; }))
        throw Refusal({QT_TRANSLATE_NOOP("Core", "A velocity is faster than light. Check the column and its unit.")});
    if (!limit::duration.contains(samples.back().time))
        throw Refusal(
            {QT_TRANSLATE_NOOP(
                 "Core", "The points span %1 s, and a run must last from 0.001 s to 3600 s. Check the unit of time."),
             {asTyped(samples.back().time)}});
}

std::optional<double> Measurement::evenRate() const
{
    const double interval = samples.back().time / static_cast<double>(samples.size() - 1);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        if (std::abs(samples[index].time / interval - static_cast<double>(index)) > 0.1)
            return std::nullopt;
    }
    return 1 / interval;
}

} // namespace kinetape
