#include "core/runs/source.h"

#include "core/runs/model.h"

namespace kinetape {

Source Source::of(const Model& model)
{
    return Simulation{&model, model.defaults()};
}

Source Source::of(Recording recording)
{
    return Source(std::make_shared<const Recording>(std::move(recording)));
}

Source Source::of(Measurement measurement)
{
    measurement.startAtZero();
    return Source(std::make_shared<const Measurement>(std::move(measurement)));
}

Id Source::id() const
{
    return model() ? model()->id : recording() ? recordingId : measurementId;
}

Text Source::name() const
{
    return model()     ? model()->name
         : recording() ? QT_TRANSLATE_NOOP("Core", "Your game")
                       : QT_TRANSLATE_NOOP("Core", "Your measurements");
}

Text Source::summary() const
{
    if (recording())
        return QT_TRANSLATE_NOOP("Core",
                                 "What you just played, ready for every instrument. Choose a model above to leave it.");
    return model() ? model()->summary
                   : QT_TRANSLATE_NOOP("Core", "Drag across the position chart to choose what is fitted.");
}

const std::vector<Axis>& Source::axes() const
{
    return model() ? model()->axes : recording() ? recording()->axes : measurement()->axes;
}

} // namespace kinetape
