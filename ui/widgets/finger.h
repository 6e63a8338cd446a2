// Qt turns a touch into mouse events, so everything works by finger; a few things just need to know.
#pragma once

#include <QMouseEvent>

namespace kinetape {

inline bool isTouchEvent(const QMouseEvent& event)
{
    return event.deviceType() == QInputDevice::DeviceType::TouchScreen;
}

} // namespace kinetape
