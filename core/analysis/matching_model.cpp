#include "core/analysis/matching_model.h"

#include "core/models/catalogue.h"
#include "core/models/validation.h"
#include "core/text/numbers.h"

namespace kinetape {
namespace {

Matching with(const char* id, const std::map<Id, double>& values)
{
    const Model& model = modelNamed(id);
    Settings changes;
    for (const auto& [name, value] : values) {
        const SliderScale sixDigits{.step = std::pow(10, -std::min(9, Digits::significant(6, value).decimals))};
        changes.set(name, model.parameter(name).limits.clamp(sixDigits.snapped(value)));
    }
    return {&model, afterEdit(model, model.defaults(), changes)};
}

} // namespace

Fits fitsOf(const Run& measured, Range stretch, bool isStraight)
{
    Fits fits;
    for (const Axis axis : measured.axes) {
        if (const auto fit = fitMotion(*measured.measurement, stretch, axis, isStraight))
            fits[axis] = *fit;
    }
    return fits.size() == measured.axes.size() ? fits : Fits();
}

Matching matchingModel(const Run& measured, const Fits& fits)
{
    const Range times = fits.begin()->second.times;
    const std::span<const Sample> fitted = samplesWithin(measured.samples(), times);
    State start;
    for (const auto& [axis, fit] : fits) {
        start.position[axis] = fit.position.value;
        start.velocity[axis] = fit.velocity.value;
        start.acceleration[axis] = fit.acceleration.value;
    }
    Box reach; // of the points and the fitted curve
    for (const Sample& sample : fitted) {
        reach.include(sample.position);
        reach.include(coast(start, sample.time - times.min).position);
    }
    const auto [time, r, v, a, distance] = start;
    const bool isPlanar = fits.size() == 2;
    const bool falls = a.y < 0 && std::abs(a.x) < -a.y / 5;

    // A flight ends on the ground and a box has walls, so the points are moved clear of them if need be.
    Vec2 origin;
    Matching matching;
    bool liesDown = false;
    if (falls) {
        origin = {r.x, std::min(0.0, reach.y.min)};
        std::map<Id, double> values{{"height", r.y - origin.y}, {"gravity", -a.y}, {"duration", times.size()}};
        values.merge(isPlanar ? std::map<Id, double>{{"speed", length(v)}, {"angle", degreesOf(v)}}
                              : std::map<Id, double>{{"v0", v.y}});
        matching = with(isPlanar ? "projectile" : "jump", values);
    } else if (isPlanar) {
        const double margin = std::max({reach.x.size(), reach.y.size(), 0.02}) / 2;
        origin = {reach.x.min - margin, reach.y.min - margin};
        matching = with("bounce", {{"x0", r.x - origin.x},
                                   {"y0", r.y - origin.y},
                                   {"vx", v.x},
                                   {"vy", v.y},
                                   {"ax", a.x},
                                   {"ay", a.y},
                                   {"width", reach.x.size() + 2 * margin},
                                   {"height", reach.y.size() + 2 * margin},
                                   {"duration", times.size()}});
    } else {
        const Axis axis = fits.begin()->first;
        liesDown = axis == Axis::Y; // a rise that is no free flight is shown on the level track
        matching = a[axis] == 0 ? with("uniform", {{"x0", r[axis]}, {"v", v[axis]}, {"duration", times.size()}})
                                : with("accelerated",
                                       {{"x0", r[axis]}, {"v0", v[axis]}, {"a", a[axis]}, {"duration", times.size()}});
    }

    Measurement moved{measured.measurement->title, liesDown ? std::vector{Axis::X} : measured.axes};
    moved.file = measured.measurement->file;
    for (const Sample& sample : fitted) {
        moved.samples.push_back({sample.time, liesDown ? Vec2{sample.position.y, 0} : sample.position - origin});
        if (measured.measurement->isOfVelocity()) {
            const Vec2 velocity = measured.trajectory.at(sample.time).velocity;
            moved.velocities.push_back(liesDown ? Vec2{velocity.y, 0} : velocity);
        }
    }
    matching.measured = solve(measuredModel(), settingsFor(std::move(moved)));
    return matching;
}

} // namespace kinetape
