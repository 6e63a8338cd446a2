// Labels that Tab stops at, so that the keyboard scrolls them into view and a screen reader reads them.
#pragma once

#include "ui/widgets/spoken.h"

#include <QFocusFrame>
#include <QLabel>
#include <QPointer>

namespace kinetape {

class Passage : public QWidget, public Spoken {
public:
    Passage();
    /// Around one label.
    explicit Passage(QLabel* label);

    QAccessible::Role role() const override { return QAccessible::StaticText; }
    QString description() const override;

protected:
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QPointer<QFocusFrame> m_ring;
};

} // namespace kinetape
