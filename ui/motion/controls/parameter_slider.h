// A parameter's slider, which stretches to take in a value from beyond its ends.
#pragma once

#include "core/runs/parameter.h"
#include "ui/motion/controls/binding.h"
#include "ui/widgets/accessible_view.h"
#include "ui/widgets/wheel_guard.h"

#include <QSlider>

namespace kinetape {

class ParameterSlider : public WheelGuarded<QSlider>, public AccessibleSlider {
public:
    ParameterSlider(const Parameter& parameter, const Binding& binding);

    void display(double number);

    QString description() const override { return accessibleDescription(); }
    Gauge gauge() const override;
    void slideTo(double number) override { m_binding.set(number); }

protected:
    // Everything from press to release is one gesture, including the jump to where it was pressed.
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    const Parameter& m_parameter;
    const Binding& m_binding;
    SliderScale m_scale;
    double m_shown = 0;
    bool m_sliding = false;
};

} // namespace kinetape
