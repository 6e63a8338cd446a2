// A control that leaves the mouse wheel to the panel around it, unless it has the focus.
#pragma once

#include <QWheelEvent>

namespace kinetape {

template <typename Control> class WheelGuarded : public Control {
public:
    WheelGuarded() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override
    {
        if (this->hasFocus())
            Control::wheelEvent(event);
        else
            event->ignore();
    }
};

} // namespace kinetape
