// Labels that Tab stops at, so that the keyboard scrolls them into view and a screen reader reads them.
#pragma once

#include "ui/widgets/accessible_view.h"

#include <QFocusFrame>
#include <QLabel>
#include <QPointer>

namespace kinetape {

class ReadableText : public QWidget, public AccessibleView {
public:
    ReadableText();
    /// Wraps a single label.
    explicit ReadableText(QLabel* label);

    QAccessible::Role role() const override { return QAccessible::StaticText; }
    QString description() const override;

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QPointer<QFocusFrame> m_ring;
};

} // namespace kinetape
