#include "core/lessons/view_options.h"

namespace kinetape {

bool ViewOptions::showsChart(Measure chart) const
{
    switch (chart) {
    case Measure::Position: return options.contains(Option::PositionChart);
    case Measure::Acceleration: return options.contains(Option::AccelerationChart);
    case Measure::TotalEnergy: return options.contains(Option::EnergyChart);
    default: return true;
    }
}

void ViewOptions::suitPredictionTo(const Source& source)
{
    if (target && (predicted || !source.model() || !source.model()->farthestThrow)) {
        target.reset();
        predicted = predicted.value_or(Quantity{Measure::Velocity});
    }
    if (predicted && std::ranges::count(source.axes(), predicted->axis) == 0)
        predicted->axis = source.axes().front();
}

std::set<Id> ViewOptions::presentedSliders(const Model& model) const
{
    if (chosenSliders.contains(model.id))
        return chosenSliders.at(model.id);
    std::set<Id> first;
    for (const Parameter& parameter : model.parameters) {
        if (first.size() < 3 && parameter.isNumber() && parameter.isShown(model.defaults()))
            first.insert(parameter.id);
    }
    return first;
}

void ViewOptions::presentSliders(const Model& model, const std::set<Id>& sliders)
{
    chosenSliders.erase(model.id);
    if (sliders != presentedSliders(model))
        chosenSliders[model.id] = sliders;
}

} // namespace kinetape
