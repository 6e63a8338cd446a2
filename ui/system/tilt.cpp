#include "ui/system/tilt.h"

#ifdef KINETAPE_HAS_SENSORS

#include <QAccelerometer>

namespace kinetape {

Tilt::Tilt() : m_sensor(new QAccelerometer(this))
{
    m_sensor->setAxesOrientationMode(QSensor::AutomaticOrientation);
    m_sensor->start();
}

int Tilt::direction() const
{
    // An accelerometer feels the push that holds it up, so its x turns negative as the right edge dips.
    constexpr double nineDegrees = 1.5; // m/s²
    const double x = m_sensor->reading() ? m_sensor->reading()->x() : 0;
    return x < -nineDegrees ? 1 : x > nineDegrees ? -1 : 0;
}

} // namespace kinetape

#else

kinetape::Tilt::Tilt() = default;

int kinetape::Tilt::direction() const
{
    return 0;
}

#endif
