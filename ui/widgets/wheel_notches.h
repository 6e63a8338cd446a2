// Adds the small steps of a touchpad up to the whole notches of a mouse wheel.
#pragma once

#include <QWheelEvent>

namespace kinetape {

class WheelNotches {
public:
    int add(const QWheelEvent& event)
    {
        m_remainder += event.angleDelta().y();
        const int notches = m_remainder / QWheelEvent::DefaultDeltasPerStep;
        m_remainder %= QWheelEvent::DefaultDeltasPerStep;
        return notches;
    }

private:
    int m_remainder = 0;
};

} // namespace kinetape
