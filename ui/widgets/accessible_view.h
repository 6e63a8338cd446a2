// What screen readers are told, where Qt cannot work it out.
#pragma once

#include "core/motion/geometry.h"

#include <QAccessible>

namespace kinetape {

/// For a widget that draws itself. It is called only while a screen reader is running.
class AccessibleView {
public:
    virtual ~AccessibleView() = default;
    virtual QAccessible::Role role() const = 0;
    /// What it shows just now.
    virtual QString description() const = 0;
};

/// A slider, which gives its value in its own unit rather than as a count of stops.
class AccessibleSlider : public AccessibleView {
public:
    struct Gauge {
        double value = 0;
        Range range;
        double step = 0;
        const char* unit = "";
    };

    QAccessible::Role role() const final { return QAccessible::Slider; }
    virtual Gauge gauge() const = 0;
    virtual void slideTo(double value) = 0;
};

void installAccessibleViews();

} // namespace kinetape
