// Which way the device leans, where it has an accelerometer and Kinetape was built with Qt Sensors.
#pragma once

#include <QObject>

class QAccelerometer;

namespace kinetape {

class Tilt : public QObject {
public:
    Tilt();

    /// 1 with the right edge down, −1 with the left, and otherwise 0.
    int direction() const;

private:
    QAccelerometer* m_sensor = nullptr;
};

} // namespace kinetape
