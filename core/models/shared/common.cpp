#include "core/models/shared/common.h"

namespace kinetape::common {

Parameter position(Id id, Text label, Text meaning, double initial, Range slider)
{
    return {id, label, meaning, unit::metre, initial, {slider, 0.1}, limit::position};
}

Parameter size(Id id, Text label, Text meaning, double initial)
{
    return {id, label, meaning, unit::metre, initial, {{1, 20}, 0.1}, limit::size};
}

Parameter velocity(Id id, Text label, Text meaning, double initial, Range slider)
{
    return {id, label, meaning, unit::velocity, initial, {slider, 0.1}, limit::velocity};
}

Parameter speed(Id id, Text label, Text meaning, double initial, double sliderMax)
{
    return {id, label, meaning, unit::velocity, initial, {{0, sliderMax}, 0.1}, limit::speed};
}

Parameter acceleration(Id id, Text label, Text meaning, double initial)
{
    return {id, label, meaning, unit::acceleration, initial, {{-10, 10}, 0.1}, limit::acceleration};
}

Parameter angle(double initial, Range slider)
{
    return {
        key::angle,
        QT_TRANSLATE_NOOP("Core", "Angle"),
        QT_TRANSLATE_NOOP("Core", "The direction at the start: 0° is level and to the right, and 90° is straight up."),
        unit::degree,
        initial,
        {slider, 1},
        {-180, 180}};
}

Parameter duration(double initial)
{
    return {key::duration,
            QT_TRANSLATE_NOOP("Core", "Duration"),
            QT_TRANSLATE_NOOP("Core", "How long the motion is followed."),
            unit::second,
            initial,
            {{0.5, 60}, 0.5},
            limit::duration};
}

Settings aimByAngle(Vec2 velocity)
{
    return {{key::speed, length(velocity)}, {key::angle, degreesOf(velocity)}};
}

} // namespace kinetape::common
