#include "ui/motion/controls/parameter_slider.h"

#include <QScopedValueRollback>

namespace kinetape {

ParameterSlider::ParameterSlider(const Parameter& parameter, const Binding& binding)
    : m_parameter(parameter), m_binding(binding), m_scale(parameter.slider)
{
    setOrientation(Qt::Horizontal);
    connect(this, &QSlider::valueChanged, this, [this](int stop) {
        const QScopedValueRollback sliding(m_sliding, true);
        m_binding.set(m_scale.valueAt(stop));
    });
}

void ParameterSlider::display(double number)
{
    // A stretched slider stays stretched for as long as it is the one that sets the value.
    if (!m_sliding && !isSliderDown() && number != m_scale.valueAt(value()))
        m_scale = m_parameter.slider.stretchedTo(number);
    m_shown = number;
    const QSignalBlocker quiet(this);
    setRange(0, m_scale.stops());
    setValue(m_scale.stopNearest(number));
}

ParameterSlider::Gauge ParameterSlider::gauge() const
{
    // Qt tells a screen reader of a move before it tells the binding.
    const double number = m_scale.stopNearest(m_shown) == value() ? m_shown : m_scale.valueAt(value());
    return {number, m_scale.range, m_scale.stepped(number, 1) - m_scale.snapped(number), m_parameter.unit};
}

void ParameterSlider::mousePressEvent(QMouseEvent* event)
{
    m_binding.setDragging(true);
    QSlider::mousePressEvent(event);
    event->accept();
}

void ParameterSlider::mouseReleaseEvent(QMouseEvent* event)
{
    QSlider::mouseReleaseEvent(event);
    m_binding.setDragging(false);
}

} // namespace kinetape
