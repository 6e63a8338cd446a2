#include "core/analysis/matching_model.h"

#include "core/models/catalogue.h"
#include "core/runs/solve.h"
#include "core/runs/validation.h"
#include "core/text/numbers.h"

namespace kinetape {
namespace {

FittedMotion motionOf(const Fits& fits, std::span<const Sample> points)
{
    const Range times = fits.begin()->second.times;
    FittedMotion motion{.duration = times.size()};
    for (const auto& [axis, fit] : fits) {
        motion.axes.push_back(axis);
        motion.start.position[axis] = fit.position.value;
        motion.start.velocity[axis] = fit.velocity.value;
        motion.start.acceleration[axis] = fit.acceleration.value;
    }
    for (const Sample& point : points) {
        motion.places.include(point.position);
        motion.places.include(advanceUniformly(motion.start, point.time - times.min).position);
    }
    return motion;
}

/// The matched values, rounded to six digits and clamped to the model's limits.
Settings settingsFor(const Model& model, const FitMatch& match)
{
    Settings changes;
    for (const auto& [id, value] : match.changes) {
        const double number = std::get<double>(value);
        const SliderScale sixDigits{.step = std::pow(10, -std::min(9, Digits::significant(6, number).decimals))};
        changes.set(id, model.parameter(id).limits.clamp(sixDigits.snapped(number)));
    }
    return afterEdit(model, model.defaults(), changes);
}

/// Vertical motion other than free fall is matched by a model on a level track, so its points are turned onto x.
Measurement movedToModel(const Run& measured, std::span<const Sample> points, const Model& model, Vec2 origin)
{
    const Measurement& original = *measured.measurement();
    const auto turned = [&](Vec2 vector) {
        return model.axes.front() == original.axes.front() ? vector : Vec2{vector.y, 0};
    };
    Measurement moved{.title = original.title, .axes = model.axes, .file = original.file};
    for (const Sample& point : points) {
        moved.samples.push_back({point.time, turned(point.position - origin)});
        if (original.isOfVelocity())
            moved.velocities.push_back(turned(measured.trajectory().at(point.time).velocity));
    }
    return moved;
}

} // namespace

Fits fitsOf(const Run& measured, Range stretch, bool isStraight)
{
    Fits fits;
    for (const Axis axis : measured.body().axes) {
        if (const auto fit = fitMotion(*measured.measurement(), stretch, axis, isStraight))
            fits[axis] = *fit;
    }
    return fits.size() == measured.body().axes.size() ? fits : Fits();
}

Matching matchingModel(const Run& measured, const Fits& fits)
{
    const std::span<const Sample> points = samplesWithin(measured.samples(), fits.begin()->second.times);
    const FittedMotion motion = motionOf(fits, points);
    // Between them, the models match every motion with a constant acceleration.
    const Model& model =
        *std::ranges::find_if(catalogue(), [&](const Model& each) { return each.matchFit && each.matchFit(motion); });
    const FitMatch match = model.matchFit(motion).value();
    const SharedRun moved = solve(Source::of(movedToModel(measured, points, model, match.origin)));
    return {{&model, settingsFor(model, match)}, moved};
}

} // namespace kinetape
